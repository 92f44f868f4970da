import { expect } from 'vitest';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import { describeProblem, readConversationText } from '../../../app/conversation/read.ts';

export const json = (value: unknown) => JSON.stringify(value);
export const lines = (values: unknown[]) => values.map((value) => `${json(value)}\n`).join('');
export const events = (values: unknown[]) =>
  values.map((value) => `data: ${json(value)}\n\n`).join('');

export async function read(content: unknown) {
  const text = typeof content === 'string' ? content : json(content);
  const { conversations, problems } = await readConversationText(text, 'chat.txt');
  return { conversations, problems: problems.map(describeProblem) };
}

export async function readOne(content: unknown) {
  const { conversations, problems } = await read(content);
  expect(problems).toEqual([]);
  expect(conversations).toHaveLength(1);
  return conversations[0]!;
}

/** One line an event. `!` marks an error, `+n` a delay and `?` an inferred pairing. */
export function outline({ events: all }: Conversation) {
  return all.map((event) => {
    if (event.kind === 'record') return `record ${event.object} ${event.values}`;
    if (event.kind !== 'call') return `${event.kind}: ${event.text}`;
    const call = `${event.function}(${event.arguments})`;
    if (!event.result) return call;
    const { kind, text, delay, pairingInferred } = event.result;
    const marks = [kind === 'error' && '!', delay && `+${delay}`, pairingInferred && '?'];
    return `${call} ->${marks.filter(Boolean).join('')} ${text}`;
  });
}

export const user = (content: unknown) => ({ role: 'user', content });
export const says = (content: unknown) => ({ role: 'assistant', content });
export const answers = (id: string | undefined, content: unknown) => ({
  role: 'tool',
  tool_call_id: id,
  content,
});
export const asks = (...calls: [id: string | undefined, name: string, text?: string][]) => ({
  role: 'assistant',
  content: null,
  tool_calls: calls.map(([id, name, text = '{}']) => ({
    id,
    type: 'function',
    function: { name, arguments: text },
  })),
});
