import { renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { writeConversations } from '../../../app/conversation/write.ts';
import {
  bytesIn,
  chat,
  CLEAN,
  INVENTED,
  LOOKUP,
  SHOP,
  SHOP_FILE,
  user,
} from '../../app/store/shop.ts';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';

/** Sessions 1 to 3, imported in a project's folder. Later commands run outside it. */
async function library() {
  const root = tempFolder({
    [`shop/${SHOP_FILE}`]: SHOP,
    'chats.yaml': writeConversations([CLEAN, INVENTED, LOOKUP], 'scenario'),
  });
  const data = join(root, 'data');
  const run = (args: string[], input?: string) =>
    toolclass(['sessions', ...args], { cwd: root, input, env: { TOOLCLASS_DATA_DIR: data } });
  const json = async (...args: string[]) =>
    JSON.parse((await run([...args, '--format', 'json'])).stdout);
  const titles = async (...args: string[]) =>
    (await json(...args)).sessions.map(({ title }: any) => title);
  const imported = await run(['import', 'chats.yaml', '--project', 'shop']);
  expect(imported).toMatchObject({ status: 0, stdout: 'Imported 3 sessions.\n' });
  return { root, data, run, json, titles };
}

test('lists, filters, searches and pages', async () => {
  const { run, titles } = await library();
  expect((await run([])).stdout).toMatch(/^2 +invented {2}2 calls, 1 rejected$/m);
  expect(await titles('list', '--finding', 'ungrounded')).toEqual(['invented']);
  expect(await titles('search', 'MUG-BLU-12', '--project', 'shop')).toEqual(['invented', 'clean']);
  expect((await run(['list', '--limit', '1'])).stdout).toMatch(/\n1 of 3 sessions\n$/);
});

test('shows a session under the contract as it is now, or as it first ran', async () => {
  const { root, run, json } = await library();
  writeFileSync(join(root, 'shop', SHOP_FILE), SHOP.replace('int quantity', 'int amount'));
  const { stdout } = await run(['show', '1']);
  expect(stdout).toContain('user: Set the blue mug to 40');
  expect(stdout).toContain('unknown_argument at /quantity');
  expect((await json('show', '1', '--original')).calls[1].verdict).toBe('accepted');
});

test('renames, tags, notes, deletes and restores', async () => {
  const { run, json, titles } = await library();
  await run(['rename', '1', 'Blue mugs']);
  await run(['note', '1', 'Seen on Monday']);
  await run(['tag', '1', 'demo', 'old']);
  expect(await json('tag', '1', 'old', '--remove')).toMatchObject({
    title: 'Blue mugs',
    note: 'Seen on Monday',
    tags: ['demo'],
  });
  expect((await run(['delete', '1', '3'])).stdout).toContain('toolclass sessions restore 1 3');
  expect(await titles('list', '--deleted')).toEqual(['lookup', 'Blue mugs']);
  await run(['restore', '1']);
  expect(await titles('list', '--tag', 'demo')).toEqual(['Blue mugs']);
});

test('an export imports back as the sessions that it came from', async () => {
  const { run } = await library();
  const { stdout } = await run(['export', '1', '2']);
  expect((await run(['import', '-', '--project', 'shop'], stdout)).stdout).toBe(
    'Imported 0 sessions; 2 stored before.\n',
  );
});

test('a broken line is named, and the rest is stored', async () => {
  const { run } = await library();
  const line = JSON.stringify({ messages: [{ role: 'user', content: 'Hello' }] });
  expect(
    await run(['import', '-', '--project', 'shop'], `${line}\n{"messages": [\n${line}\n`),
  ).toMatchObject({
    status: 2,
    stdout: 'Imported 2 sessions.\n',
    stderr: expect.stringContaining('stdin:2:'),
  });
});

test("a moved project's sessions stay readable, and can follow it", async () => {
  const { root, run, json, titles } = await library();
  renameSync(join(root, 'shop'), join(root, 'store'));
  expect((await json('show', '1')).calls[1].verdict).toBe('accepted');
  expect((await run(['move', 'shop', 'store'])).stdout).toBe('Moved 3 sessions.\n');
  expect(await titles('list', '--project', 'store')).toHaveLength(3);
});

test('a purge erases deleted sessions and late secrets from the files', async () => {
  const { root, data, run, json } = await library();
  await run(['delete', '2']);
  writeFileSync(
    join(root, 'shop', SHOP_FILE),
    SHOP.replace('Query(String', 'Query(@Confiqure.Secret String'),
  );
  expect(bytesIn(data)).toMatch(/teapots/);
  expect(await json('purge')).toEqual({ erased: 1, masked: 2 });
  expect(bytesIn(data)).not.toMatch(/teapots|zz-9000/);
});

test('nothing is stored while a syntax error may hide a secret', async () => {
  const { root, data, run, titles } = await library();
  writeFileSync(join(root, 'shop', SHOP_FILE), SHOP.replace('record Login', 'record record Login'));
  const input = writeConversations([chat('login', user('hunter2'))], 'scenario');
  const refusal = {
    status: 2,
    stderr: expect.stringContaining(
      `Nothing was stored, because the syntax error at ${SHOP_FILE}:`,
    ),
  };
  const options = { cwd: join(root, 'shop'), input, env: { TOOLCLASS_DATA_DIR: data } };
  expect(await run(['import', '-', '--project', 'shop'], input)).toMatchObject(refusal);
  expect(await toolclass(['replay', '-', '--save'], options)).toMatchObject(refusal);
  expect(await titles('list')).toHaveLength(3);

  writeFileSync(join(root, 'shop', SHOP_FILE), `${SHOP.replace('@Confiqure.Secret', '')}}`);
  expect(await run(['import', '-', '--project', 'shop'], input)).toMatchObject({ status: 0 });
});

test('a late secret stays out of exports while a syntax error hides its annotation', async () => {
  const { root, run } = await library();
  const declared = SHOP.replace('Query(String', 'Query(@Confiqure.Secret String');
  for (const source of [declared, declared.replace('record Query', 'record record Query')]) {
    writeFileSync(join(root, 'shop', SHOP_FILE), source);
    expect((await run(['export', '3'])).stdout).toContain('Any secret_ref:title?');
  }
});

test("a recording's text cannot reach the terminal as control codes", async () => {
  const { run } = await library();
  await run(
    ['import', '-', '--project', 'shop'],
    writeConversations([chat('\x1b[2J', user('ring \x07\x1b[31m'))], 'scenario'),
  );
  const output = (await run(['show', '4'])).stdout + (await run(['search', 'ring'])).stdout;
  expect(output).toContain(String.raw`ring \u0007\u001b[31m`);
  expect(output.replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
});

test.each([
  [['show', '99'], 'There is no session 99.'],
  [['delete', 'clean'], 'A session goes by the number'],
  [['list', '--project', 'nowhere'], 'nowhere'],
  [['move', 'nowhere', '.'], 'No session belongs to'],
])('%j is refused with its cause', async (args, cause) => {
  expect(await toolclass(['sessions', ...args], { cwd: tempFolder() })).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
