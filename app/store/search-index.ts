import type { ConversationEvent } from '../conversation/conversation.ts';
import type { Database } from './database.ts';
import { indexable, phraseOf, textOf } from './search-text.ts';

/**
 * The index has a row for a session's labels and then one for each event. A row's id holds the
 * session above these bits and the row's number within them, so that a search needs no join.
 */
const ROW_BITS = 24;
const LABELS_ROW = 0;

function rowId(session: number, row: number): bigint {
  return (BigInt(session) << BigInt(ROW_BITS)) + BigInt(row);
}

function indexRow(store: Database, session: number, row: number, text: string): void {
  store.run(
    'REPLACE INTO search (rowid, text) VALUES (?, ?)',
    rowId(session, row),
    indexable(text),
  );
}

export function indexEvent(
  store: Database,
  session: number,
  index: number,
  event: ConversationEvent,
): void {
  // So that "quantity" finds setQuantity.
  const nameWords = event.kind === 'call' ? event.function.replace(/\p{Lu}/gu, ' $&') : '';
  indexRow(store, session, index + 1, `${textOf(event)} ${nameWords}`);
}

/** Indexes the session's title, note, source, tags, and its conversation's id and opening context. */
export function indexLabels(store: Database, session: number): void {
  const labels = store.values<string>(
    `SELECT title || ' ' || note || ' ' || source || ' ' || (heading ->> 'id') FROM sessions WHERE id = @session
     UNION ALL SELECT value FROM sessions, json_each(heading, '$.context') WHERE sessions.id = @session
     UNION ALL SELECT tag FROM tags WHERE session = @session`,
    { session },
  );
  indexRow(store, session, LABELS_ROW, labels.join(' '));
}

export function unindexSession(store: Database, session: number): void {
  unindexRows(store, session, LABELS_ROW);
}

export function unindexEvents(store: Database, session: number, firstIndex: number): void {
  unindexRows(store, session, firstIndex + 1);
}

function unindexRows(store: Database, session: number, firstRow: number): void {
  const range = [rowId(session, firstRow), rowId(session + 1, 0)];
  store.run('DELETE FROM search WHERE rowid >= ? AND rowid < ?', ...range);
}

/** Replaced words stay in the index's pages until these are merged. Takes time in the library's size. */
export function eraseReplacedText(store: Database): void {
  store.write(() => store.run(`INSERT INTO search (search) VALUES ('optimize')`));
  store.truncateLog();
}

/** The sessions in which each word occurs somewhere. */
export function sessionsWithWords(store: Database, words: string[]): number[] {
  let sessions: number[] | undefined;
  for (const word of words) {
    const found = store.values<number>(
      `SELECT DISTINCT rowid >> ${ROW_BITS} FROM search(?)`,
      phraseOf(word),
    );
    const earlier = sessions && new Set(sessions);
    sessions = earlier ? found.filter((session) => earlier.has(session)) : found;
    if (sessions.length === 0) break;
  }
  return sessions ?? [];
}

/** For each of the sessions, its first event that holds any of the words. */
export function firstEventsWithWords(
  store: Database,
  sessions: number[],
  words: string[],
): Map<number, number> {
  if (sessions.length === 0 || words.length === 0) return new Map();
  const rows = store.rows<{ session: number; event: number }>(
    `SELECT rowid >> ${ROW_BITS} AS session, min(rowid % (1 << ${ROW_BITS})) - 1 AS event
     FROM search(?)
     WHERE rowid >= ? AND rowid < ? AND rowid % (1 << ${ROW_BITS}) > ${LABELS_ROW}
       AND rowid >> ${ROW_BITS} IN (SELECT value FROM json_each(?))
     GROUP BY session`,
    words.map(phraseOf).join(' OR '),
    rowId(Math.min(...sessions), 0),
    rowId(Math.max(...sessions) + 1, 0),
    JSON.stringify(sessions),
  );
  return new Map(rows.map(({ session, event }) => [session, event]));
}
