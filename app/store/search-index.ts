import type { ConversationEvent } from '../conversation/conversation.ts';
import type { Database } from './database.ts';
import { indexable, phraseOf, textOf } from './search-text.ts';

/**
 * The index has a row for a session's labels and then one for each event. A row's id holds the
 * session and the row's number within it, so that a search needs no join. Rows come in that order.
 */
const ROWS_PER_SESSION = 2 ** 24;
const LABELS_ROW = 0;

function rowId(session: number, row: number): bigint {
  return BigInt(session * ROWS_PER_SESSION + row);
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

/** For each session, its first event that holds a word. `Infinity` where only its labels do. */
export type WordMatches = Map<number, number>;

/** The sessions in which each word occurs somewhere. */
export function findWords(store: Database, words: string[]): WordMatches {
  let matches: WordMatches | undefined;
  for (const word of words) {
    const found = findWord(store, word);
    for (const [session, event] of found) {
      const earlier = matches ? matches.get(session) : event;
      if (earlier === undefined) found.delete(session);
      else if (earlier < event) found.set(session, earlier);
    }
    matches = found;
    if (matches.size === 0) break;
  }
  return matches ?? new Map<number, number>();
}

/** Asks the index once, since it gathers every row of a word's beginning however few are wanted. */
function findWord(store: Database, word: string): WordMatches {
  const json = store.value<string>('SELECT json_group_array(rowid) FROM search(?)', phraseOf(word));
  const found: WordMatches = new Map();
  let settled: number | undefined;
  for (const id of JSON.parse(json ?? '[]') as number[]) {
    const session = Math.floor(id / ROWS_PER_SESSION);
    if (session === settled) continue;
    const row = id % ROWS_PER_SESSION;
    found.set(session, row === LABELS_ROW ? Infinity : row - 1);
    if (row !== LABELS_ROW) settled = session;
  }
  return found;
}
