import { expect, test } from 'vitest';
import { readChatText, slotsOf, withChat } from '../../../app/conversation/chat-text.ts';
import { answers, asks, outline, readOne } from './support.ts';

test.each([
  'User: Hi\nthere\nAssistant: Hello: you',
  '**You:** Hi\r\nthere\r\n\r\n**Bot:** Hello: you\r\n',
  '[10:42] customer: Hi\nthere\n[10:43 AM] AI: Hello: you',
  'You said:\nHi\nthere\n\nAssistant 10:43\nHello: you',
  'Hi\nthere\n\nHello: you',
])('reads the chat %j', (text) => {
  expect(readChatText(text)).toEqual([
    { kind: 'user', text: 'Hi\nthere' },
    { kind: 'assistant', text: 'Hello: you' },
  ]);
});

test("words before the first label are not taken for the user's", () => {
  expect(readChatText('Order 7 shipped\nUser: Thanks').map(({ kind }) => kind)).toEqual([
    'assistant',
    'user',
  ]);
});

test('chat replaces earlier chat, and a late result still follows the same call', async () => {
  const calls = await readOne([asks(['a', 'f'], ['b', 'g']), answers('a', '1'), answers('b', '2')]);
  const once = withChat(calls, readChatText('User: Old\nBot: Old'), [1, 1]);
  const twice = withChat(once, readChatText('User: A\nUser: B\nBot: C'), [1, 2]);
  expect(outline(twice)).toEqual([
    'user: A',
    'f({}) ->+2 1',
    'user: B',
    'g({}) -> 2',
    'assistant: C',
  ]);
  expect(slotsOf(twice)).toEqual([1, 2]);
});
