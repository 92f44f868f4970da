import { UserError } from '../user-error.ts';
import { noSuchSession } from './conversations.ts';
import type { Database } from './database.ts';
import { dropUnusedDocuments } from './documents.ts';
import { indexLabels, unindexSession } from './search-index.ts';
import type { SessionSummary } from './session.ts';
import { readSummary } from './summaries.ts';

export const DAYS_UNTIL_PURGE = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface SessionLabels {
  title?: string;
  note?: string;
  /** The whole list. */
  tags?: string[];
}

export function labelSession(
  store: Database,
  id: number,
  { title, note, tags }: SessionLabels,
): SessionSummary {
  if (title?.trim() === '') throw new UserError('A session needs a title.');
  return store.write(() => {
    const old = readSummary(store, id);
    const values = [title?.trim() ?? old.title, note ?? old.note, id];
    store.run('UPDATE sessions SET title = ?, note = ? WHERE id = ?', ...values);
    store.run('DELETE FROM tags WHERE session = ?', id);
    for (const tag of (tags ?? old.tags).map((name) => name.trim()).filter(Boolean)) {
      store.run('INSERT OR IGNORE INTO tags VALUES (?, ?)', id, tag);
    }
    indexLabels(store, id);
    return readSummary(store, id);
  });
}

/** They can be restored until they are purged. One unknown id, and none is deleted. */
export function deleteSessions(store: Database, ids: number[]): void {
  setDeletedAt(store, ids, Date.now());
}

export function restoreSessions(store: Database, ids: number[]): void {
  setDeletedAt(store, ids, null);
}

function setDeletedAt(store: Database, ids: number[], time: number | null): void {
  store.write(() => {
    for (const id of ids) {
      const { changes } = store.run('UPDATE sessions SET deleted_at = ? WHERE id = ?', time, id);
      if (changes === 0) throw noSuchSession(id);
    }
  });
}

/** Erases the sessions that were deleted at least `days` ago, and returns their number. */
export function purgeSessions(store: Database, days: number): number {
  const expired = (): number[] =>
    store.values('SELECT id FROM sessions WHERE deleted_at <= ?', Date.now() - days * DAY_MS);
  if (store.read(expired).length === 0) return 0;
  return store.write(() => {
    const ids = expired();
    for (const id of ids) {
      unindexSession(store, id);
      store.run('DELETE FROM sessions WHERE id = ?', id);
    }
    dropUnusedDocuments(store);
    return ids.length;
  });
}
