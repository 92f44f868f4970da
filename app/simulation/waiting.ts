import type { CallTrace } from '../engine/trace.ts';
import type { JudgedCall, Timeline } from './timeline.ts';

// What a simulation waits for follows from its events alone, so it survives a restart.

/** The card that can still be answered. Once anything but talk follows it, a yes would rewrite the past. */
export function openCardOf({ events, trace }: Timeline): CallTrace | undefined {
  const last = trace.calls.at(-1);
  const isLatest = events.findLastIndex(({ kind }) => kind !== 'assistant') === last?.event;
  return isLatest && last.card?.outcome === 'pending' ? last : undefined;
}

export function needsResult({ event, trace, target }: JudgedCall): boolean {
  return trace.verdict === 'accepted' && !event.result && !target?.builtIn;
}

export function isAsync({ target }: JudgedCall): boolean {
  return target?.operation.route.kind === 'async';
}

/** The accepted calls that have no result yet, by event. */
export function unansweredOf(timeline: Timeline): number[] {
  return timeline.trace.calls
    .filter(({ verdict, reply }) => verdict === 'accepted' && reply === 'none')
    .map(({ event }) => event)
    .filter((index) => needsResult(timeline.call(index)));
}

/** Whether a model must wait for the user: for a click, or for a result that is theirs to type. */
export function waitsForUser(timeline: Timeline): boolean {
  if (openCardOf(timeline)) return true;
  if (timeline.events.at(-1)?.kind !== 'call') return false;
  const last = timeline.call(timeline.events.length - 1);
  return needsResult(last) && !isAsync(last);
}
