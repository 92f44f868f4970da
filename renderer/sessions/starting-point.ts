import type { Conversation, ConversationEvent } from '../../app/conversation/conversation.ts';
import { isFault } from '../../app/engine/fault.ts';
import type { Span, Trace } from '../../app/engine/trace.ts';
import { wholeEvent } from '../conversation/rows.ts';
import type { Target } from './target.ts';

export interface Selection {
  /** The selected call's event. */
  event?: number;
  highlight?: Span;
}

/** The call that a target names, else the first fault. A search's words are lit where they stand. */
export function startingPoint(
  { event: index, query = '' }: Target,
  { events }: Conversation,
  { calls }: Trace,
): Selection {
  const event = index === undefined ? undefined : events[index];
  if (index === undefined || !event) return { event: (calls.find(isFault) ?? calls[0])?.event };

  const call = calls.find((candidate) => candidate.event >= index) ?? calls.at(-1);
  const word = findWord(textOf(event), query);
  const whole = event.kind === 'call' ? undefined : wholeEvent(index);
  return { event: call?.event, highlight: word ? { event: index, ...word } : whole };
}

function textOf(event: ConversationEvent): string {
  if (event.kind === 'call') return event.result?.text ?? '';
  return event.kind === 'record' ? event.values : event.text;
}

/** The whole query if it is there, or else the first of its words that is. */
function findWord(text: string, query: string): { start: number; end: number } | undefined {
  for (const word of [query.trim(), ...query.split(/\s+/)]) {
    const match = new RegExp(RegExp.escape(word), 'iu').exec(text);
    if (match?.[0]) return { start: match.index, end: match.index + match[0].length };
  }
  return undefined;
}
