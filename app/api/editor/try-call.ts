import { z } from 'zod';
import type { Contract } from '../../contract/contract.ts';
import type { Conversation, ConversationEvent } from '../../conversation/conversation.ts';
import { replay } from '../../engine/replay.ts';
import { maskSecrets } from '../../engine/secrets.ts';
import type { CallTrace } from '../../engine/trace.ts';

export const attemptSchema = z.object({
  function: z.string(),
  arguments: z.string(),
  /** The user's one message before the call. */
  said: z.string(),
  /** JSON text, by the object's name. */
  records: z.record(z.string(), z.string()),
  isConfirmed: z.boolean(),
  isMobile: z.boolean(),
});

export type Attempt = z.infer<typeof attemptSchema>;

export interface TriedCall {
  /** As it was typed, for a host. */
  conversation: Conversation;
  /** What the engine judged: the same, with references for its secrets. */
  masked: Conversation;
  call: CallTrace;
}

/** Judges one call, as the last event of a conversation made for it. Nothing is stored or sent. */
export function tryCall(contract: Contract, attempt: Attempt): TriedCall | undefined {
  const records = Object.entries(attempt.records).map(([object, values]): ConversationEvent => ({
    kind: 'record',
    object,
    values,
  }));
  const conversation: Conversation = {
    id: 'try-it',
    kind: 'scenario',
    context: { endUser: 'test-user', client: attempt.isMobile ? 'mobile' : 'web' },
    events: [
      { kind: 'user', text: attempt.said },
      ...records,
      {
        kind: 'call',
        function: attempt.function,
        arguments: attempt.arguments,
        answer: attempt.isConfirmed ? 'accept' : undefined,
      },
    ],
  };
  const masked = maskSecrets(contract, conversation).conversation;
  const [call] = replay(contract, masked).calls;
  return call && { conversation, masked, call };
}
