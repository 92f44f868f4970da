import { functionsOf } from '../contract/functions.ts';
import type { CallEvent, Conversation } from '../conversation/conversation.ts';
import { replay } from '../engine/replay.ts';
import { maskKnownSecrets, maskSecrets } from '../engine/secrets.ts';
import type { CallTrace } from '../engine/trace.ts';
import { differencesBetween } from './difference.ts';
import type { Difference } from './difference.ts';
import { callLive } from './live-call.ts';
import type { LiveCall, LiveCallOptions } from './live-call.ts';

export type LiveReplayOptions = Omit<LiveCallOptions, 'event' | 'secrets'>;

export interface ReplayedCall extends LiveCall {
  /** Absent unless there is both a recorded reply and a live one. */
  differences?: Difference[];
}

export interface LiveReplay {
  /** With the live answers in place of the recorded ones, and its secrets masked. */
  conversation: Conversation;
  calls: CallTrace[];
  /** The calls that were the host's to answer, by event. */
  live: Map<number, ReplayedCall>;
}

/**
 * Takes a conversation's calls live, one after another, so that each is grounded in what the host
 * answers today. A call that no host answers, such as a browser operation, keeps its recorded result.
 */
export async function replayLive(options: LiveReplayOptions): Promise<LiveReplay> {
  const { contract, grounding } = options;
  const masked = maskSecrets(contract, options.conversation);
  const secrets = new Map(masked.secrets);
  const conversation = { ...masked.conversation, events: [...masked.conversation.events] };
  const live = new Map<number, ReplayedCall>();

  const recordedCalls = replay(contract, conversation, { grounding }).calls;
  for (const { event, function: name, verdict } of recordedCalls) {
    const route = functionsOf(contract).get(name)?.operation.route;
    if (!route || !('path' in route)) continue;
    const recorded = conversation.events[event] as CallEvent;
    // A card that got no yes in the recording is not raised again: the model's next call may repeat it.
    const confirm = verdict === 'unconfirmed' ? async () => false : options.confirm;
    const outcome = await callLive({ ...options, conversation, event, secrets, confirm });
    conversation.events[event] = inPlaceOf(recorded, outcome.call);
    const differences = differencesBetween(recorded.result, outcome.exchange?.result);
    live.set(event, { ...outcome, differences });
  }

  const replayed = maskKnownSecrets(conversation, secrets);
  return { conversation: replayed, calls: replay(contract, replayed, { grounding }).calls, live };
}

/** A result that came late in the recording is still no evidence for the calls made meanwhile. */
function inPlaceOf(recorded: CallEvent, live: CallEvent): CallEvent {
  return { ...live, result: live.result && { ...live.result, delay: recorded.result?.delay } };
}
