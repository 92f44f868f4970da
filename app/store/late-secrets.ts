// A value that is declared secret after it was stored is masked whenever it is read, and erased only
// after a day: an annotation may sit on the wrong property for a moment while a file is being edited.
import type { ConversationEvent } from '../conversation/conversation.ts';
import { readConversation, readEvent } from './conversations.ts';
import type { Database } from './database.ts';
import { rewriteRows } from './rewrite.ts';
import { eraseReplacedText } from './search-index.ts';

const GRACE_MS = 24 * 60 * 60 * 1000;

export function noteUnmasked(store: Database, session: number, isUnmasked: boolean): void {
  if (isUnmasked) store.run('REPLACE INTO unmasked_sessions VALUES (?, ?)', session, Date.now());
  else store.run('DELETE FROM unmasked_sessions WHERE session = ?', session);
}

export function hasLateSecrets(store: Database, session: number): boolean {
  return store.value('SELECT 1 FROM unmasked_sessions WHERE session = ?', session) !== undefined;
}

export function readMaskedEvent(
  store: Database,
  session: number,
  index: number,
): ConversationEvent | undefined {
  return hasLateSecrets(store, session)
    ? readConversation(store, session).events[index]
    : readEvent(store, session, index);
}

/** Masks them in the stored events, and returns the number of sessions. */
export function maskLateSecrets(store: Database): number {
  return store.write(() => maskRows(store, store.values('SELECT session FROM unmasked_sessions')));
}

/** Call it when the project's sessions follow its files as they are now. */
export function eraseSettledSecrets(store: Database, project: string): void {
  const settled = (): number[] =>
    store.values(
      `SELECT session FROM unmasked_sessions
       WHERE noted_at <= ? AND (SELECT project FROM sessions WHERE id = session) = ?
         AND session NOT IN (SELECT session FROM stale_sessions)`,
      Date.now() - GRACE_MS,
      project,
    );
  if (store.read(settled).length === 0) return;
  store.write(() => maskRows(store, settled()));
  eraseReplacedText(store);
}

function maskRows(store: Database, sessions: number[]): number {
  for (const session of sessions) {
    rewriteRows(store, session, (stored) => stored, new Map());
    noteUnmasked(store, session, false);
  }
  return sessions.length;
}
