import { expect, test } from 'vitest';
import { readConversation } from '../../../app/store/conversations.ts';
import { openSession } from '../../../app/store/open.ts';
import { followContract, judgeAllStaleSessions } from '../../../app/store/refresh.ts';
import { saveSession } from '../../../app/store/save.ts';
import { writeSetting } from '../../../app/store/settings.ts';
import { tempFolder } from '../../support/folders.ts';
import { CLEAN, contractOf, INVENTED, listed, LOOKUP, SHOP, testStore, titles } from './shop.ts';

const contract = await contractOf();
const RENAMED = SHOP.replace('int quantity', 'int amount');

function library(folder?: string) {
  const store = testStore(folder);
  for (const conversation of [CLEAN, INVENTED, LOOKUP]) {
    saveSession(store, { project: '/shop', contract }, { conversation, origin: 'imported' });
  }
  /** Returns the sessions that had to be judged again. */
  async function save(source: string) {
    followContract(store, '/shop', await contractOf(source));
    const stale = store.values('SELECT session FROM stale_sessions');
    judgeAllStaleSessions(store);
    return stale;
  }
  return { store, save };
}

test('a saved change is judged in the sessions that it reaches, and no others', async () => {
  const { store, save } = library();
  expect(await save(RENAMED)).toEqual([1, 2]);
  expect(titles(store, { finding: 'unknown_argument' })).toEqual(['invented', 'clean']);
  expect(await save(`\n\n${RENAMED}`)).toEqual([]);
});

test('a changed flow updates the hints of ungrounded values', async () => {
  const { store, save } = library();
  expect(await save(SHOP.replace('change it.', 'change it, such as ZZ-9000.'))).toEqual([2]);
  expect(titles(store, { hint: 'instructions_only' })).toEqual(['invented']);
});

test.each([SHOP.slice(0, 400), ''])(
  'a contract that is broken for a while loses nothing',
  async (broken) => {
    const { store, save } = library();
    const before = listed(store);
    await save(broken);
    await save(SHOP);
    expect(listed(store)).toEqual(before);
    expect(store.value('SELECT count(*) FROM documents')).toBe(1);
  },
);

test('a session can be seen as it first ran', async () => {
  const { store, save } = library();
  await save(RENAMED);
  expect(openSession(store, 1)).toMatchObject({
    contractChanged: true,
    trace: { calls: [{}, { verdict: 'rejected' }] },
  });
  expect(openSession(store, 1, 'original')?.trace.calls[1]?.verdict).toBe('accepted');
  expect(openSession(store, 3)?.contractChanged).toBe(false);
});

test('sessions of other projects and of none keep their contracts', async () => {
  const { store, save } = library();
  const ids = ['/other', undefined].map(
    (project) =>
      saveSession(store, { project, contract }, { conversation: CLEAN, origin: 'imported' }).id,
  );
  await save(RENAMED);
  expect(ids.map((id) => openSession(store, id)?.trace.calls[1]?.verdict)).toEqual([
    'accepted',
    'accepted',
  ]);
});

test('a property that becomes secret is masked wherever a session is read, for as long as it is one', async () => {
  const { store, save } = library();
  await save(SHOP.replace('Query(String', 'Query(@Confiqure.Secret String'));
  const shown = [
    readConversation(store, 3),
    openSession(store, 3),
    openSession(store, 3, 'original'),
    listed(store, { function: 'Shop__find' }),
  ];
  expect(JSON.stringify(shown)).not.toContain('teapots');
  await save(SHOP);
  expect(readConversation(store, 3)).toEqual(LOOKUP);
});

test("another version's verdicts are judged again", () => {
  const folder = tempFolder();
  const { store } = library(folder);
  store.run('DELETE FROM calls');
  writeSetting(store, 'engine', '0.0.1');
  const reopened = testStore(folder);
  judgeAllStaleSessions(reopened);
  expect(titles(reopened, { verdict: 'rejected' })).toEqual(['invented']);
});
