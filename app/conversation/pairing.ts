import type { CallEvent, Conversation, ConversationEvent } from './conversation.ts';
import { stringifyJson } from '../json/value.ts';
import type { Recording, ResultEntry } from './entries.ts';

interface OpenCall {
  id: string | undefined;
  event: CallEvent;
  index: number;
  /** Calls made together, with no result or user message between them, share a round. */
  round: number;
}

/** Pairs each result with its call. */
export function toConversation(recording: Recording, defaultId: string): Conversation {
  const events: ConversationEvent[] = [];
  const open: OpenCall[] = [];
  let round = 0;
  let startsMidway = recording.startsMidway;

  for (const entry of recording.entries) {
    if (entry.kind === 'call') {
      const event: CallEvent = { kind: 'call', function: entry.name, arguments: entry.arguments };
      open.push({ id: entry.id, event, index: events.length, round });
      events.push(event);
      continue;
    }
    if (entry.kind !== 'assistant') round++;
    if (entry.kind !== 'result') events.push(entry);
    else if (!answer(open, entry, events.length)) startsMidway ||= lacksItsCall(events);
  }

  const id = recording.id ?? defaultId;
  const conversation: Conversation = { id, context: {}, events, kind: 'recording' };
  if (startsMidway) conversation.startsMidway = true;
  if (recording.tools?.length) conversation.tools = stringifyJson(recording.tools);
  return conversation;
}

/** A stray result before any call shows that earlier turns were cut off. A later one is a repeat. */
function lacksItsCall(events: ConversationEvent[]): boolean {
  return !events.some((event) => event.kind === 'call');
}

function answer(open: OpenCall[], { id, name, result }: ResultEntry, eventCount: number): boolean {
  const byId = id === undefined ? undefined : take(open, (call) => call.id === id);
  const call =
    byId ??
    take(
      open,
      (candidate) =>
        (id === undefined || candidate.id === undefined) &&
        (name === undefined || candidate.event.function === name),
    );
  if (!call) return false;
  const delay = eventCount - call.index - 1;
  call.event.result = delay > 0 ? { ...result, delay } : result;
  if (!byId) call.event.result = { ...call.event.result, pairingInferred: true };
  return true;
}

/** Removes the first fitting call of the latest round that has one: recordings reuse ids. */
function take(open: OpenCall[], fits: (call: OpenCall) => boolean): OpenCall | undefined {
  let found = open.findLastIndex(fits);
  if (found < 0) return undefined;
  const round = open[found]?.round;
  for (
    let index = found - 1, call = open[index];
    call && call.round === round;
    call = open[--index]
  ) {
    if (fits(call)) found = index;
  }
  return open.splice(found, 1)[0];
}
