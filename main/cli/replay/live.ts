import type { Contract } from '../../../app/contract/contract.ts';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import type { ReadItem } from '../../../app/conversation/read.ts';
import type { CallTrace } from '../../../app/engine/trace.ts';
import { parseHostUrl } from '../../../app/host/address.ts';
import type { Host } from '../../../app/host/dispatcher.ts';
import { ownHeaders } from '../../../app/host/headers.ts';
import { asEndUser } from '../../../app/host/live-call.ts';
import { replayLive } from '../../../app/host/live-replay.ts';
import type { ReplayedCall } from '../../../app/host/live-replay.ts';
import { ReplyListener } from '../../../app/host/reply-listener.ts';
import type { ReportedCall } from '../report/live.ts';
import { confirmCard, describePlan, requireConsent } from './live-consent.ts';
import type { ReplayOptions } from './options.ts';

export interface LiveRun {
  /** Read whole beforehand, so that what is sent is what was agreed to. */
  items: ReadItem[];
  replay(
    conversation: Conversation,
  ): Promise<{ conversation: Conversation; calls: ReportedCall[] }>;
  close(): Promise<void>;
}

/** Says what would be sent and gets the user's consent. Throws `UserError` without it. */
export async function startLiveRun(
  url: string,
  contract: Contract,
  recordings: AsyncIterable<ReadItem>,
  options: ReplayOptions,
): Promise<LiveRun> {
  const host: Host = {
    url: parseHostUrl(url),
    headers: ownHeaders(options.header?.join('\n') ?? ''),
    windowSeconds: options.window,
    replies: new ReplyListener(options.replyPort),
  };
  const items: ReadItem[] = [];
  const conversations: Conversation[] = [];
  for await (const item of recordings) {
    items.push(item);
    if ('problem' in item) continue;
    item.conversation = asEndUser(item.conversation, options.endUser);
    conversations.push(item.conversation);
  }
  const plan = describePlan(contract, conversations, host);
  console.error(plan ?? 'Nothing is sent: no call here is to an operation with a route.');
  if (plan && !options.yes) await requireConsent();

  const settings = { contract, host, grounding: options.grounding, confirm: confirmCard };
  return {
    items,
    async replay(recorded) {
      const { conversation, calls, live } = await replayLive({
        ...settings,
        conversation: recorded,
      });
      return { conversation, calls: calls.map((call) => withLive(call, live.get(call.event))) };
    },
    close: () => host.replies.close(),
  };
}

/** A failed live call fails the run, unless the scenario expects the error. */
function withLive(trace: CallTrace, outcome: ReplayedCall | undefined): ReportedCall {
  if (!outcome) return trace;
  const { call, exchange, failure, differences } = outcome;
  const isUnexpected = failure && call.expect?.reply !== 'error';
  return {
    ...trace,
    unmet: isUnexpected ? [failure.message, ...(trace.unmet ?? [])] : trace.unmet,
    live: {
      sent: exchange !== undefined,
      status: exchange?.response?.status,
      elapsedMs: exchange?.elapsedMs,
      reply: failure ? undefined : exchange?.result.text,
      failure,
      differences,
    },
  };
}
