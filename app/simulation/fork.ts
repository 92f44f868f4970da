import type {
  CallEvent,
  CallResult,
  Conversation,
  ConversationEvent,
} from '../conversation/conversation.ts';
import type { Trace } from '../engine/trace.ts';
import { UserError } from '../user-error.ts';
import type { Simulation } from './simulation.ts';

/** What a fork changes in its event. */
export interface Change {
  /** A message's words, a record's values, or a call's arguments. */
  text?: string;
  result?: CallResult;
}

export interface Fork {
  /** The events before the chosen one. */
  opening: Conversation;
  /** Plays the chosen event, as it was changed. */
  playOn(simulation: Simulation): void;
}

export function forkAt(
  { conversation, trace }: { conversation: Conversation; trace: Trace },
  index: number,
  change: Change,
): Fork {
  const ranWithoutClick = new Set(
    trace.calls.filter(({ card }) => card?.outcome === 'not_recorded').map(({ event }) => event),
  );
  // A fork is a scenario, where a card needs its yes. In a recording the result shows that it had one.
  const carry = (call: CallEvent, at: number): CallEvent => ({
    ...call,
    expect: undefined,
    answer: ranWithoutClick.has(at) && call.result ? 'accept' : call.answer,
    result: call.result && {
      ...call.result,
      delay: Math.min(call.result.delay ?? 0, index - at) || undefined,
    },
  });
  const events = conversation.events
    .slice(0, index + 1)
    .map((event, at) => (event.kind === 'call' ? carry(event, at) : event));
  const [chosen] = events.splice(index);
  if (!chosen) throw new UserError(`This session has no event ${index}.`);
  if ('text' in chosen && change.text?.trim() === '') throw new UserError('Write something first.');
  const wasSent = trace.calls.some(({ event, request }) => event === index && request);
  return {
    opening: { ...conversation, kind: 'scenario', events },
    playOn: (simulation) => play(chosen, { ...change, wasSent }, simulation),
  };
}

function play(
  event: ConversationEvent,
  { text, result, wasSent }: Change & { wasSent: boolean },
  simulation: Simulation,
): void {
  if (event.kind === 'user') return simulation.say(text ?? event.text, { isRecorded: true });
  if (event.kind === 'record') return simulation.add({ ...event, values: text ?? event.values });
  if (event.kind !== 'call') return simulation.add({ ...event, text: text ?? event.text });

  const given = text ?? event.arguments;
  if (given === event.arguments && (result ?? event.result) && (wasSent || !result))
    return simulation.add({ ...event, result: result ?? event.result });
  // The card's answer and the host's were given for other arguments.
  simulation.call({ name: event.function, arguments: given }, result);
}
