import { resolve } from 'node:path';
import type {
  CallEvent,
  Conversation,
  ConversationEvent,
} from '../../app/conversation/conversation.ts';

export const SHOP = resolve('examples/shop');

export const user = (text: string): ConversationEvent => ({ kind: 'user', text });

export function call(
  name: string,
  values: object | string,
  more: Partial<CallEvent> = {},
): CallEvent {
  const text = typeof values === 'string' ? values : JSON.stringify(values);
  return { kind: 'call', function: name, arguments: text, ...more };
}

export function scenario(...events: ConversationEvent[]): Conversation {
  return { id: 'test', kind: 'scenario', context: { endUser: 'sam' }, events };
}
