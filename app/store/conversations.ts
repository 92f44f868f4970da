import type { Contract, GroundingPolicy } from '../contract/contract.ts';
import type { Conversation, ConversationEvent } from '../conversation/conversation.ts';
import { replay } from '../engine/replay.ts';
import { maskSecrets } from '../engine/secrets.ts';
import type { Trace } from '../engine/trace.ts';
import { UserError } from '../user-error.ts';
import type { Database } from './database.ts';
import { readContract, readText } from './documents.ts';
import { indexEvent } from './search-index.ts';

/** All that a replay of a stored session takes. Contracts are given by their documents' ids. */
export interface StoredRun {
  conversation: Conversation;
  contract: number;
  firstContract: number;
  grounding?: GroundingPolicy;
}

export interface JudgedRun {
  conversation: Conversation;
  trace: Trace;
}

interface RunRow {
  heading: string;
  tools: number | null;
  contract: number;
  firstContract: number;
  grounding: GroundingPolicy | null;
}

export function noSuchSession(id: number): UserError {
  return new UserError(`There is no session ${id}.`);
}

export function headingOf({ events: _events, tools: _tools, ...heading }: Conversation): string {
  return JSON.stringify(heading);
}

/** For a new event. `REPLACE` here would make the search index flush, and an import half as slow again. */
export function addEvent(
  store: Database,
  session: number,
  index: number,
  event: ConversationEvent,
): void {
  store.run('INSERT INTO events VALUES (?, ?, ?)', session, index, JSON.stringify(event));
  indexEvent(store, session, index, event);
}

/** Adds the event, or replaces the one at its index. */
export function writeEvent(
  store: Database,
  session: number,
  index: number,
  event: ConversationEvent,
): void {
  store.run('DELETE FROM events WHERE session = ? AND event = ?', session, index);
  addEvent(store, session, index, event);
}

export function readEvent(
  store: Database,
  session: number,
  index: number,
): ConversationEvent | undefined {
  const json = store.value<string>(
    'SELECT json FROM events WHERE session = ? AND event = ?',
    session,
    index,
  );
  return json === undefined ? undefined : (JSON.parse(json) as ConversationEvent);
}

/** With a `length`, only that many events from the start. */
export function readRun(store: Database, session: number, length: number = -1): StoredRun {
  return store.read(() => {
    const row = store.row<RunRow>(
      'SELECT heading, tools, contract, first_contract AS firstContract, grounding FROM sessions WHERE id = ?',
      session,
    );
    if (!row) throw noSuchSession(session);
    const conversation = JSON.parse(row.heading) as Conversation;
    conversation.events = store
      .values<string>(
        'SELECT json FROM events WHERE session = ? ORDER BY event LIMIT ?',
        session,
        length,
      )
      .map((json) => JSON.parse(json) as ConversationEvent);
    if (row.tools !== null) conversation.tools = readText(store, row.tools);
    const { contract, firstContract, grounding } = row;
    return { conversation, contract, firstContract, grounding: grounding ?? undefined };
  });
}

/** Masks again, since this contract may call a value secret that the first one did not. */
export function judge(run: StoredRun, contract: Contract): JudgedRun {
  const { conversation } = maskSecrets(contract, run.conversation);
  return { conversation, trace: replay(contract, conversation, { grounding: run.grounding }) };
}

/** The conversation as it may leave the store. */
export function readConversation(store: Database, session: number): Conversation {
  return store.read(() => {
    const run = readRun(store, session);
    return maskSecrets(readContract(store, run.contract), run.conversation).conversation;
  });
}
