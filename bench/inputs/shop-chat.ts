import type { ChatMessage, ChatTool } from './corpus.ts';

function tool(name: string, ...required: string[]): ChatTool {
  const properties = Object.fromEntries(required.map((key) => [key, { type: 'string' }]));
  const parameters = { type: 'object', properties, required };
  return { type: 'function', function: { name, parameters } };
}

export const SHOP_TOOLS: ChatTool[] = [
  tool('find_customer', 'email'),
  tool('get_order', 'order_id'),
  tool('return_item', 'order_id', 'item_id', 'reason'),
];

const POLICY = 'Look the customer up before you change an order, and ask first.\n'.repeat(90);

function exchange(name: string, input: object, result: object): ChatMessage[] {
  const id = `call_${name}_${Object.values(input).join('_')}`;
  const call = { name, arguments: JSON.stringify(input) };
  return [
    { role: 'assistant', content: null, tool_calls: [{ id, type: 'function', function: call }] },
    { role: 'tool', tool_call_id: id, content: JSON.stringify(result) },
  ];
}

/** A support chat of the size that real ones have. Every tenth invents an id. */
export function shopChat(seed: number): ChatMessage[] {
  const email = `customer${seed}@example.com`;
  const orders = Array.from({ length: 2 + (seed % 7) }, (_, index) => `W${seed}N${index}`);
  const itemsOf = (order: string): object[] =>
    Array.from({ length: 20 }, (_, index) => ({
      item_id: `${order}-${index}`,
      name: `Café blend number ${seed * index}`,
      price: 9.5 + index,
      options: { grind: 'whole bean', grams: 250 },
    }));
  const returned = {
    order_id: `W${seed}N1`,
    item_id: `W${seed}N1-${seed % 10 === 0 ? 99 : 7}`,
    reason: 'the bag was torn',
  };
  return [
    { role: 'system', content: POLICY },
    { role: 'user', content: `Hello, I’d like to send something back. My address is ${email}.` },
    ...exchange('find_customer', { email }, { orders }),
    ...orders.flatMap((id) => exchange('get_order', { order_id: id }, { items: itemsOf(id) })),
    { role: 'assistant', content: 'Which item is it, and what went wrong?' },
    { role: 'user', content: 'The eighth of my second order. The bag was torn.' },
    ...exchange('return_item', returned, { status: 'requested' }),
    { role: 'assistant', content: 'The return is requested.' },
  ];
}
