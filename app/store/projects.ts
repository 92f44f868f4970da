import { existsSync } from 'node:fs';
import type { Database } from './database.ts';
import type { OtherProject } from './session.ts';

export function otherProjects(store: Database, project: string | undefined): OtherProject[] {
  const rows = store.read(() =>
    store.rows<Omit<OtherProject, 'isMissing'>>(
      `SELECT project AS folder, count(*) AS sessions FROM sessions
       WHERE deleted_at IS NULL AND project NOT IN (?, '') GROUP BY project`,
      project ?? '',
    ),
  );
  return rows.map((row) => ({ ...row, isMissing: !existsSync(row.folder) }));
}

/** Moves one folder's sessions to another, and returns their number. */
export function moveSessions(store: Database, from: string, to: string): number {
  if (from === to) return 0;
  return store.write(() => {
    // A conversation that both hold stays twice, since each copy may have its own note and tags.
    store.run(
      `UPDATE sessions SET fingerprint = NULL
       WHERE project = @from AND fingerprint IN (SELECT fingerprint FROM sessions WHERE project = @to)`,
      { from, to },
    );
    return store.run('UPDATE sessions SET project = ? WHERE project = ?', to, from).changes;
  });
}

export function projectFolders(store: Database): string[] {
  return store.read(() =>
    store.values(`SELECT DISTINCT project FROM sessions WHERE project != ''`),
  );
}
