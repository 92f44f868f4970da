import { cpSync, readdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readConversationText } from '../../../app/conversation/read.ts';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import { saveSession } from '../../../app/store/save.ts';
import { STORE_FILE } from '../../../app/store/store.ts';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';
import { CLEAN, contractOf, INVENTED, LOOKUP, SHOP, SHOP_FILE, testStore } from '../store/shop.ts';

const contract = await contractOf();
const RENAMED = SHOP.replace('int quantity', 'int amount');
const PATIENCE = { timeout: 20_000 };

/** A console on the shop, with sessions 1 to 3 stored through another connection. */
async function openShop() {
  const [dataFolder, folder] = [tempFolder(), tempFolder({ [SHOP_FILE]: SHOP })];
  const other = testStore(dataFolder);
  const add = (conversation: Conversation) =>
    saveSession(other, { project: folder, contract }, { conversation, origin: 'imported' });
  [CLEAN, INVENTED, LOOKUP].forEach(add);

  const running = testConsole({ dataFolder, projectFolder: folder });
  const file = { folder, path: SHOP_FILE };
  const base = (await running.call('editor.open', file)).disk.version;
  return {
    ...running,
    dataFolder,
    folder,
    other,
    add,
    edit: (text: string) => running.call('editor.edit', { ...file, base, text }),
    save: (text: string) => running.call('editor.save', { ...file, base, text }),
    announcements: () => running.events.filter(({ event }) => event === 'session.changed').length,
  };
}

test('the first start imports the examples, in order and only once', async () => {
  const dataFolder = tempFolder();
  const first = testConsole({ dataFolder });
  const [{ sessions }] = await Promise.all([
    first.call('session.list', {}),
    first.call('session.facets', {}),
  ]);
  expect(sessions.map(({ source }) => source)).toEqual(
    readdirSync('examples/shop/conversations').toSorted(),
  );
  expect(sessions[0]).toMatchObject({ origin: 'example', counts: { rejected: 1 } });
  await first.call('session.delete', { ids: [sessions[0]!.id] });
  await first.close();

  const second = testConsole({ dataFolder });
  expect((await second.call('session.list', {})).total).toBe(sessions.length - 1);
});

test('the examples move with the data folder', async () => {
  const parent = tempFolder();
  const first = testConsole({ dataFolder: join(parent, 'old') });
  const { total } = await first.call('session.list', {});
  await first.close();
  renameSync(join(parent, 'old'), join(parent, 'new'));

  const second = testConsole({ dataFolder: join(parent, 'new') });
  await second.call('project.openExample', {});
  expect((await second.call('session.list', {})).total).toBe(total);
});

test("another process's write is announced and listed", async () => {
  const shop = await openShop();
  await shop.call('session.list', {});
  shop.add({ ...CLEAN, id: 'from outside' });
  await expect.poll(shop.announcements, PATIENCE).toBeGreaterThan(0);
  expect((await shop.call('session.list', { limit: 1 })).sessions[0]?.title).toBe('from outside');
});

test('a save brings the stored verdicts up to date, unasked', async () => {
  const shop = await openShop();
  await shop.call('session.list', {});
  await shop.save(RENAMED);
  const rejected = () => shop.other.value("SELECT count(*) FROM calls WHERE verdict = 'rejected'");
  await expect.poll(rejected, PATIENCE).toBe(2);
  await expect.poll(shop.announcements, PATIENCE).toBeGreaterThan(0);
});

test('a session opens under the saved contract, not the edited one', async () => {
  const shop = await openShop();
  const verdict = async () => (await shop.call('session.get', { id: 1 }))?.trace.calls[1]?.verdict;
  await shop.edit(RENAMED);
  expect(await verdict()).toBe('accepted');
  await shop.save(RENAMED);
  expect(await verdict()).toBe('rejected');
  expect(await shop.call('session.get', { id: 99 })).toBeNull();
});

test('an export has a safe file name, and reads back the same', async () => {
  const shop = await openShop();
  await shop.call('session.update', { id: 1, title: '../Mugs: "blue"' });
  const { fileName, text } = await shop.call('session.export', { id: 1, format: 'scenario' });
  expect(fileName).toBe('mugs-blue.yaml');
  expect((await readConversationText(text, fileName)).conversations).toEqual([CLEAN]);
});

test('a copied project can take over the sessions, and judges them by its own contract', async () => {
  const shop = await openShop();
  const copy = tempFolder();
  cpSync(shop.folder, copy, { recursive: true });
  writeFileSync(join(copy, SHOP_FILE), RENAMED);
  await shop.call('project.open', { folder: copy });
  expect((await shop.call('session.list', {})).total).toBe(0);
  expect(await shop.call('session.otherProjects', {})).toMatchObject([
    { folder: shop.folder, sessions: 3 },
  ]);

  await shop.call('session.adopt', { folder: shop.folder });
  await expect
    .poll(async () => (await shop.call('session.list', { verdict: 'rejected' })).total, PATIENCE)
    .toBe(2);
});

test('a damaged database fails the session calls alone, until it is moved away', async () => {
  const dataFolder = tempFolder({
    [STORE_FILE]: 'This is no database, though it is long enough to be.',
  });
  const { call } = testConsole({ dataFolder, projectFolder: tempFolder() });
  await expect(call('session.list', {})).rejects.toThrow('is damaged');
  expect((await call('project.current', {})).project).toBeDefined();
  renameSync(join(dataFolder, STORE_FILE), join(dataFolder, 'damaged.db'));
  expect((await call('session.list', {})).total).toBe(0);
});

test('the impact of an edit lists the changed calls, re-runs only their sessions, and stores nothing', async () => {
  const shop = await openShop();
  expect(await shop.call('impact.ofEdits', {})).toMatchObject({ hasEdits: false, changes: [] });
  await shop.edit(`// A comment.\n${SHOP}`);
  expect(await shop.call('impact.ofEdits', {})).toMatchObject({ hasEdits: true, rerun: 0 });

  await shop.edit(RENAMED);
  expect(await shop.call('impact.ofEdits', {})).toMatchObject({
    rerun: 4,
    isBroken: false,
    counts: { breaks: 1, alters: 0, mends: 0 },
    changes: [
      {
        session: 1,
        title: 'clean',
        event: 2,
        before: { verdict: 'accepted' },
        after: { verdict: 'rejected' },
      },
    ],
  });
  expect((await shop.call('session.list', { verdict: 'rejected' })).total).toBe(1);

  await shop.call('session.delete', { ids: [1] });
  expect((await shop.call('impact.ofEdits', {})).changes).toEqual([]);
});

test('the impact of a half-typed edit says so', async () => {
  const shop = await openShop();
  await shop.edit(SHOP.replace('int quantity) {}', 'int'));
  expect((await shop.call('impact.ofEdits', {})).isBroken).toBe(true);
});
