import type { Conversation, Expectation } from '../conversation/conversation.ts';
import { errorCodesOf } from '../engine/expectation.ts';
import type { CallTrace, Trace } from '../engine/trace.ts';

/** The conversation with each call expected to end as it did. */
export function asTest(conversation: Conversation, trace: Trace): Conversation {
  const expectations = new Map(trace.calls.map((call) => [call.event, expectationOf(call)]));
  const events = conversation.events.map((event, index) =>
    event.kind === 'call' ? { ...event, expect: expectations.get(index) } : event,
  );
  return { ...conversation, events };
}

function expectationOf(call: CallTrace): Expectation {
  const { verdict, request, reply } = call;
  return {
    verdict,
    errors: verdict === 'rejected' ? errorCodesOf(call) : undefined,
    body: request?.body,
    reply: reply === 'ok' || reply === 'none' ? undefined : reply,
  };
}
