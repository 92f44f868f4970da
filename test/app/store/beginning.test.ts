import { expect, test } from 'vitest';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import { openBeginning } from '../../../app/store/beginning.ts';
import { openSession } from '../../../app/store/open.ts';
import { followContract, judgeAllStaleSessions } from '../../../app/store/refresh.ts';
import { saveSession } from '../../../app/store/save.ts';
import { call, chat, CLEAN, contractOf, INVENTED, SHOP, testStore, user } from './shop.ts';

const contract = await contractOf();
const filler = (turns: number) => Array.from({ length: turns }, () => CLEAN.events).flat();

function stored(conversation: Conversation, savedContract = contract) {
  const store = testStore();
  const target = { project: '/shop', contract: savedContract };
  return { store, id: saveSession(store, target, { conversation, origin: 'imported' }).id };
}

test('a long session begins past its first fault, with the verdicts of the whole', () => {
  const { store, id } = stored(chat('long', ...filler(100), ...INVENTED.events, ...filler(900)));
  const { conversation, trace } = openBeginning(store, id)!;
  expect(conversation.events).toHaveLength(402);
  expect(trace.calls.find(({ verdict }) => verdict === 'rejected')?.event).toBe(302);
  expect(trace.calls).toEqual(openSession(store, id)!.trace.calls.slice(0, trace.calls.length));
});

test('a named event is reached, and one in the second half waits for the whole', () => {
  const { store, id } = stored(chat('long', ...filler(1000)));
  expect(openBeginning(store, id)?.conversation.events).toHaveLength(101);
  expect(openBeginning(store, id, 900)?.conversation.events).toHaveLength(1001);
  expect(openBeginning(store, id, 2000)).toBeUndefined();
});

test('a short or missing session has no beginning', () => {
  const { store, id } = stored(chat('short', ...filler(300)));
  expect(openBeginning(store, id)).toBeUndefined();
  expect(openBeginning(store, id + 1)).toBeUndefined();
});

test("there is none where the user's words, which make a miss certain, all come later", () => {
  const calls = Array.from({ length: 2500 }, () => call('setStock', { sku: 'ZZ-9', quantity: 1 }));
  const { store, id } = stored({ ...chat('late', ...calls, user('Hi')), kind: 'recording' });
  expect(openBeginning(store, id)).toBeUndefined();
});

test('there is none where only a later call marks its words as a secret', async () => {
  const logIn = call('logIn', { user: 'ana', password: 'hunter2-tulip' });
  const conversation = chat('late', user('I am ana, hunter2-tulip'), ...filler(1000), logIn);
  const open = SHOP.replace('@Confiqure.Secret ', '');
  const { store, id } = stored(conversation, await contractOf(open));
  expect(openBeginning(store, id)).toBeDefined();
  followContract(store, '/shop', contract);
  expect(openBeginning(store, id)).toBeUndefined();
  judgeAllStaleSessions(store);
  expect(openBeginning(store, id)).toBeUndefined();
});

test("there is none where a fault's value turns up only after its end", () => {
  const seen = user('It is ZZ-9000');
  const far = stored(chat('far', ...INVENTED.events, ...filler(1000), seen));
  expect(openBeginning(far.store, far.id)).toBeUndefined();
  const near = stored(chat('near', ...INVENTED.events, seen, ...filler(1000)));
  expect(openBeginning(near.store, near.id)?.trace.calls[1]?.findings).toMatchObject([
    { hint: 'later' },
  ]);
});
