import { noSuchSession } from './conversations.ts';
import type { Database } from './database.ts';
import type { SessionCounts, SessionSummary } from './session.ts';

const NO_CALLS: SessionCounts = { calls: 0, accepted: 0, rejected: 0, unconfirmed: 0, faults: 0 };

/** Undefined when there is no such session. A deleted one is found until it is purged. */
export function findSummary(store: Database, id: number): SessionSummary | undefined {
  return store.read(() => {
    const row = store.row<Omit<SessionSummary, 'tags' | 'counts'>>(
      `SELECT id, title, note, origin, source, nullif(project, '') AS project,
         created_at AS createdAt, deleted_at AS deletedAt
       FROM sessions WHERE id = ?`,
      id,
    );
    if (!row) return undefined;
    const tags = store.values<string>('SELECT tag FROM tags WHERE session = ? ORDER BY tag', id);
    return { ...row, tags, counts: countsOf(store, id) };
  });
}

export function readSummary(store: Database, id: number): SessionSummary {
  const summary = findSummary(store, id);
  if (!summary) throw noSuchSession(id);
  return summary;
}

function countsOf(store: Database, id: number): SessionCounts {
  const counts = store.row<SessionCounts>(
    `SELECT count(*) AS calls,
       count(*) FILTER (WHERE verdict = 'accepted') AS accepted,
       count(*) FILTER (WHERE verdict = 'rejected') AS rejected,
       count(*) FILTER (WHERE verdict = 'unconfirmed') AS unconfirmed,
       count(*) FILTER (WHERE is_fault) AS faults
     FROM calls WHERE session = ?`,
    id,
  );
  return counts ?? NO_CALLS;
}
