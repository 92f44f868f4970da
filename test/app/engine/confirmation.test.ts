import { expect, test } from 'vitest';
import type { ConversationEvent } from '../../../app/conversation/conversation.ts';
import { isPlainYes } from '../../../app/engine/confirmation.ts';
import { assistant, callsOf, go, lastCall, operationOn, user, warningsOf } from './support.ts';

const contract = await operationOn('int n;', { on: '@Confiqure.Confirm(text = "Sure?")' });
const one = go({ n: 1 });
const yes = user('Yes, please.');

test.each<[string, ConversationEvent[], string]>([
  [
    'a click',
    [go({ n: 1 }, { answer: 'accept' }), go({ n: 1 }, { answer: 'decline' })],
    'sent held',
  ],
  ['a typed yes is used once', [one, yes, one, one], 'held sent held'],
  ['it covers the canonical arguments', [one, yes, go({ n: 2 }), go({ n: '1' })], 'held held sent'],
  [
    'it answers only the latest card',
    [one, go({ n: 2 }), yes, one, go({ n: 2 })],
    'held held held sent',
  ],
  ['it must be the next message', [one, user('hmm'), yes, one], 'held held'],
  ['a later message withdraws it', [one, yes, user('wait'), one], 'held held'],
  [
    'it does not reopen a declined card',
    [go({ n: 1 }, { answer: 'decline' }), yes, one],
    'held held',
  ],
  ['the assistant cannot give it', [one, assistant('Yes'), one], 'held held'],
  [
    'a model may have read it',
    [one, { kind: 'user', text: 'Go for it', answer: 'accept' }, one],
    'held sent',
  ],
])('%s', (_name, events, outcomes) => {
  const calls = callsOf(contract, events);
  expect(
    calls
      .map(({ verdict }) => ({ accepted: 'sent', unconfirmed: 'held', rejected: '' })[verdict])
      .join(' '),
  ).toBe(outcomes);
});

test('only a plain yes counts', () => {
  const plain = ['yes', 'OK!', 'Yes, please.', 'yes, go ahead. Thanks'];
  const others = ['yes?', 'yes but not today', 'no', 'please', 'yesterday', ''];
  expect([...plain, ...others].filter(isPlainYes)).toEqual(plain);
});

test("the model's own confirmed counts for nothing, and the engine fills a declared one", async () => {
  const declaring = await operationOn('boolean confirmed;', { on: '@Confiqure.Confirm' });
  const held = lastCall(declaring, [go({ confirmed: true })]);
  expect([held.verdict, warningsOf(held)]).toEqual(['unconfirmed', ['model_confirmed /confirmed']]);
  expect(lastCall(declaring, [go({}, { answer: 'accept' })]).request?.body).toBe(
    '{"confirmed":true}',
  );
});

test('a recording cannot hold the click, so the verdict stands', () => {
  const call = lastCall(contract, [one], { kind: 'recording' });
  expect([call.verdict, warningsOf(call)]).toEqual(['accepted', ['not_recorded']]);
});
