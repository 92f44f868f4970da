import type { CallResult } from '../../conversation/conversation.ts';
import { UNEXPECTED_SHAPE } from '../../engine/reply.ts';
import type { CallTrace } from '../../engine/trace.ts';
import type { JudgedCall, Timeline } from '../timeline.ts';
import type { AnsweredCall, AssistantMessage, ModelMessage } from './model.ts';

type Told = Pick<AnsweredCall, 'answer' | 'isError'>;

const STILL_RUNNING: Told = {
  answer: 'The call has started. Its result follows in a later message.',
  isError: false,
};

/**
 * The conversation as the chat sees it. What the engine says here, such as a refusal, is made from
 * the trace each time and is no event, so it can never become evidence.
 */
export function historyOf(timeline: Timeline): ModelMessage[] {
  const { events, trace, lookup } = timeline;
  const traces = new Map(trace.calls.map((call) => [call.event, call]));
  const messages: ModelMessage[] = [];
  const lateResults = new Map<number, string[]>();
  /** Calls up to this event were made before the last message's results came. */
  let togetherUntil = -1;

  function assistantMessage(isJoined: boolean): AssistantMessage {
    const last = messages.at(-1);
    if (last?.role === 'assistant' && (isJoined || last.calls.length === 0)) return last;
    const message: AssistantMessage = { role: 'assistant', text: '', calls: [] };
    messages.push(message);
    return message;
  }

  function addCall(call: JudgedCall, index: number): void {
    const { function: name, arguments: given, result } = call.event;
    const arrival = Math.min(index + (result?.delay ?? 0), events.length - 1);
    const isLate = events.slice(index, arrival + 1).some(({ kind }) => kind !== 'call');
    const told = tell(call);
    const asked = { id: `call_${index}`, name, arguments: given };
    assistantMessage(index <= togetherUntil).calls.push({
      ...asked,
      ...(isLate ? STILL_RUNNING : told),
    });
    if (!isLate) togetherUntil = Math.max(togetherUntil, arrival);
    else {
      const note = `[Not from the user. The result of ${name} has arrived: ${told.answer}]`;
      lateResults.getOrInsert(arrival, []).push(note);
    }
  }

  for (const [index, event] of events.entries()) {
    const judged = traces.get(index);
    if (event.kind === 'call' && judged) {
      addCall({ event, trace: judged, target: lookup.find(event.function).target }, index);
    } else if (event.kind === 'user' && event.text.trim()) {
      messages.push({ role: 'user', text: event.text });
    } else if (event.kind === 'assistant' && event.text.trim()) {
      const message = assistantMessage(false);
      message.text += (message.text && '\n\n') + event.text;
    }
    for (const text of lateResults.get(index) ?? []) messages.push({ role: 'user', text });
  }
  if (messages[0]?.role === 'assistant')
    messages.unshift({ role: 'user', text: '[The chat opens.]' });
  return messages;
}

/** The model has the floor unless it had the last word. */
export function awaitsModel(messages: ModelMessage[]): boolean {
  const last = messages.at(-1);
  return last !== undefined && (last.role === 'user' || last.calls.length > 0);
}

function tell({ event: { result }, trace, target }: JudgedCall): Told {
  if (result) return tellResult(result, trace);
  if (trace.verdict === 'rejected') {
    const faults = trace.findings
      .filter(({ severity }) => severity === 'error')
      .map(({ path, message }) => `\n- ${path && `${path}: `}${message}`);
    return {
      answer: `The call was refused, and nothing was sent.${faults.join('')}`,
      isError: true,
    };
  }
  if (trace.verdict === 'unconfirmed') return { answer: tellCard(trace), isError: false };
  if (!target?.builtIn) return STILL_RUNNING;
  const answer =
    target.builtIn.kind === 'open'
      ? 'It is open. Its functions can now be called.'
      : `Saved ${trace.request?.body}.`;
  return { answer, isError: false };
}

function tellResult({ kind, text }: CallResult, { reply, findings }: CallTrace): Told {
  if (reply === 'unexpected_shape') return { answer: UNEXPECTED_SHAPE, isError: true };
  const corrections = findings.flatMap(({ code, message }) =>
    code === 'corrected' ? [message] : [],
  );
  return { answer: [text || '(empty)', ...corrections].join('\n'), isError: kind === 'error' };
}

function tellCard({ card }: CallTrace): string {
  if (card?.outcome === 'declined' && card.event === undefined)
    return 'The user declined the card, so nothing was done.';
  return `Nothing is done yet. The user is shown a card: ${card?.text}`;
}
