import type { Conversation, ConversationEvent } from '../../app/conversation/conversation.ts';
import type { CallTrace, Trace } from '../../app/engine/trace.ts';

export interface Side {
  conversation: Conversation;
  trace: Trace;
}

export interface Placed {
  index: number;
  event: ConversationEvent;
  call?: CallTrace;
}

/** One line of a comparison. */
export interface Pair {
  left?: Placed;
  right?: Placed;
  /** What differs between the two, in words. Empty when they are alike, or when one is missing. */
  differences: string[];
}

/** How many events the sides may be out of step, which keeps a long comparison linear. */
const REACH = 12;

/** Puts events of one kind, and calls of one function, side by side in their order. */
export function align(leftSide: Side, rightSide: Side): Pair[] {
  const [left, right] = [placedIn(leftSide), placedIn(rightSide)];
  const pairs: Pair[] = [];
  let [i, j] = [0, 0];
  while (i < left.length || j < right.length) {
    const [skipLeft, skipRight] = nearestMatch(left, i, right, j) ?? [];
    for (const only of left.slice(i, (i += skipLeft ?? 1)))
      pairs.push({ left: only, differences: [] });
    for (const only of right.slice(j, (j += skipRight ?? 1)))
      pairs.push({ right: only, differences: [] });
    const [a, b] = [left[i], right[j]];
    if (skipLeft === undefined || !a || !b) continue;
    pairs.push({ left: a, right: b, differences: differencesOf(a, b) });
    i++;
    j++;
  }
  return pairs;
}

export function isAlike({ left, right, differences }: Pair): boolean {
  return left !== undefined && right !== undefined && differences.length === 0;
}

function placedIn({ conversation, trace }: Side): Placed[] {
  const calls = new Map(trace.calls.map((call) => [call.event, call]));
  return conversation.events.map((event, index) => ({ index, event, call: calls.get(index) }));
}

/** How many events to pass over on each side. */
function nearestMatch(
  left: Placed[],
  i: number,
  right: Placed[],
  j: number,
): [number, number] | undefined {
  for (let distance = 0; distance <= REACH; distance++) {
    for (let skip = 0; skip <= distance; skip++) {
      const [a, b] = [left[i + skip], right[j + distance - skip]];
      if (a && b && subjectOf(a.event) === subjectOf(b.event)) return [skip, distance - skip];
    }
  }
  return undefined;
}

function subjectOf(event: ConversationEvent): string {
  if (event.kind === 'call') return `call ${event.function}`;
  return event.kind === 'record' ? `record ${event.object}` : event.kind;
}

function differencesOf(left: Placed, right: Placed): string[] {
  const [a, b] = [aspectsOf(left), aspectsOf(right)];
  return Object.keys(a).filter((aspect) => a[aspect] !== b[aspect]);
}

function aspectsOf({ event, call }: Placed): Record<string, string | undefined> {
  if (event.kind === 'record') return { values: event.values };
  if (event.kind !== 'call') return { words: event.text };
  const { result } = event;
  return {
    arguments: event.arguments,
    verdict: call?.verdict,
    card: call?.card?.outcome,
    result: result && `${call?.reply} ${result.text}`,
  };
}
