// A value that is declared secret after it was stored is masked whenever it is read, and erased only
// on request: an annotation may sit on the wrong property for a moment while a file is being edited.
import type { ConversationEvent } from '../conversation/conversation.ts';
import { readConversation, readEvent } from './conversations.ts';
import type { Database } from './database.ts';
import { rewriteRows } from './rewrite.ts';

export function noteUnmasked(store: Database, session: number, isUnmasked: boolean): void {
  if (isUnmasked) store.run('INSERT OR IGNORE INTO unmasked_sessions VALUES (?)', session);
  else store.run('DELETE FROM unmasked_sessions WHERE session = ?', session);
}

export function readMaskedEvent(
  store: Database,
  session: number,
  index: number,
): ConversationEvent | undefined {
  return store.value('SELECT 1 FROM unmasked_sessions WHERE session = ?', session)
    ? readConversation(store, session).events[index]
    : readEvent(store, session, index);
}

/** Masks them in the stored events, and returns the number of sessions. */
export function maskLateSecrets(store: Database): number {
  return store.write(() => {
    const sessions = store.values<number>('DELETE FROM unmasked_sessions RETURNING session');
    for (const session of sessions) rewriteRows(store, session, (stored) => stored, new Map());
    return sessions.length;
  });
}
