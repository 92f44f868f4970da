import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readConversationText } from '../../../app/conversation/read.ts';
import { replay } from '../../../app/engine/replay.ts';
import { EXPORT_FORMATS } from '../../../app/store/session.ts';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';
import { startHost } from '../../support/host.ts';
import { SHOP } from '../../support/shop.ts';
import { GUJI, KEY, scriptedModel, shop } from '../simulation/support.ts';
import { bytesIn } from '../store/shop.ts';

function open(folders = { dataFolder: tempFolder(), projectFolder: copyOfShop() }) {
  const { call, events, close } = testConsole(folders);
  /** The simulation, once it waits for the user. */
  const settled = (id: number) =>
    vi.waitUntil(async () => {
      const state = await call('simulation.get', { id });
      return !state.isBusy && state;
    }, 10_000);
  const say = async (id: number, text: string) => {
    await call('simulation.say', { id, text });
    return await settled(id);
  };
  const make = async (id: number, name: string, values: object) => {
    await call('simulation.call', { id, function: name, arguments: JSON.stringify(values) });
    return await settled(id);
  };
  return { ...folders, folders, call, events, close, settled, say, make };
}

function copyOfShop() {
  const folder = tempFolder();
  cpSync(join(SHOP, 'src'), join(folder, 'src'), { recursive: true });
  return folder;
}

const verdictsOf = ({ trace }: { trace: { calls: { verdict: string }[] } }) =>
  trace.calls.map(({ verdict }) => verdict);

async function priced() {
  const app = open();
  await app.call('simulation.saveMock', {
    function: 'CatalogTool__search',
    arguments: '{"name":"guji"}',
    result: { text: JSON.stringify([GUJI]) },
  });
  const id = await app.call('simulation.start', {});
  await app.say(id, 'Guji at 12');
  await app.make(id, 'CatalogTool__search', { name: 'Guji' });
  await app.make(id, 'CatalogTool__setPrice', { sku: 'ETH-GUJI', price: 12 });
  await app.make(id, 'CatalogTool__setPrice', { sku: GUJI.sku, price: 12 });
  return { ...app, id };
}

test('an open card survives a restart, and the saved test replays as it was played', async () => {
  const { id, close, folders } = await priced();
  await close();
  const { call, settled, projectFolder } = open(folders);
  expect((await settled(id)).card).toBe(3);
  await call('simulation.answerCard', { id, event: 3, answer: 'accept' });
  const played = await settled(id);
  expect(verdictsOf(played)).toEqual(['accepted', 'rejected', 'accepted']);
  expect((await call('session.get', { id }))!.trace).toEqual(played.trace);

  await call('simulation.saveTest', { id, path: 'tests/price.yaml' });
  const text = readFileSync(join(projectFolder, 'tests/price.yaml'), 'utf8');
  const [saved] = (await readConversationText(text, 'price.yaml')).conversations;
  expect(replay(shop.contract, saved!).calls.map(({ unmet }) => unmet)).toEqual([[], [], []]);
  expect(text).toContain('expect: { verdict: rejected, errors: [ ungrounded ] }');
  await expect(call('simulation.saveTest', { id, path: 'tests/price.yaml' })).rejects.toThrow(
    /exists/,
  );
  await expect(call('simulation.saveTest', { id, path: '../out.yaml' })).rejects.toThrow(/outside/);
});

test('a fork changes words, an argument or a result, and leaves its original alone', async () => {
  const { id, call, settled, make } = await priced();
  const fork = async (event: number, change: object) =>
    await call('simulation.fork', { id, event, ...change });

  const reworded = await settled(await fork(0, { text: 'Huila' }));
  expect(reworded.conversation.events).toEqual([{ kind: 'user', text: 'Huila' }]);

  const mended = await settled(await fork(2, { text: `{"sku":"${GUJI.sku}","price":12}` }));
  expect([verdictsOf(mended), mended.card]).toEqual([['accepted', 'unconfirmed'], 2]);

  const other = await fork(1, { result: { text: JSON.stringify([{ ...GUJI, sku: 'ETH-GUJI' }]) } });
  await settled(other);
  const state = await make(other, 'CatalogTool__restock', { sku: 'ETH-GUJI', bags: 1 });
  expect(verdictsOf(state)).toEqual(['accepted', 'accepted']);

  const refused = await settled(
    await fork(1, { text: '{"name":"Kenya"}', result: { text: '[]' } }),
  );
  expect(refused.conversation.events[1]).not.toHaveProperty('result');
  expect(verdictsOf(await settled(id))).toEqual(['accepted', 'rejected', 'unconfirmed']);
});

test('a saved mock is added to the file as it was written, and a broken file is named', async () => {
  const { call, projectFolder, say, make } = open();
  const file = join(projectFolder, 'toolclass.mocks.yaml');
  writeFileSync(file, '# Ours.\nevents:\n  - { call: CatalogTool__search, result: [] }\n');
  const mock = {
    function: 'CatalogTool__restock',
    arguments: '{}',
    result: { text: '{"price":19.90}' },
  };
  await call('simulation.saveMock', mock);
  expect(readFileSync(file, 'utf8')).toMatch(/^# Ours\..*---.*price: 19\.90/s);
  expect((await call('simulation.mocks', {})).mocks).toHaveLength(2);

  writeFileSync(file, 'events:\n  - { call: CatalogTool__search, reslt: [] }\n');
  const id = await call('simulation.start', {});
  await say(id, 'Guji');
  const { notice } = await make(id, 'CatalogTool__search', { name: 'Guji' });
  expect(notice?.message).toMatch(/toolclass.mocks.yaml:2: Unknown key "reslt"/);
});

test('the live host needs an agreement, which covers one simulation, host and end user', async () => {
  const host = await startHost(() => '[]');
  onTestFinished(() => host.close());
  const { call, say, make } = open();
  await call('host.configure', { url: host.url });
  const id = await call('simulation.start', { context: { endUser: 'sam' } });
  const choose = { id, function: 'CatalogTool__search', choice: { source: 'live' as const } };
  await expect(call('simulation.choose', choose)).rejects.toThrow(/agreement/);
  await call('simulation.choose', {
    ...choose,
    agreed: await call('simulation.liveTarget', { id }),
  });
  await say(id, 'Guji');
  await make(id, 'CatalogTool__search', { name: 'Guji' });
  expect(host.requests).toHaveLength(1);

  const fork = await call('simulation.fork', { id, event: 0 });
  await vi.waitFor(() => make(fork, 'CatalogTool__search', { name: 'Guji' }));
  await call('host.configure', { url: host.url, endUser: 'kim' });
  const { notice } = await make(id, 'CatalogTool__search', { name: 'Guji' });
  expect(notice?.message).toMatch(/Nothing was sent/);
  expect(host.requests).toHaveLength(1);
});

test('no key or secret reaches the database, an export, a file or a screen', async () => {
  const [boxed, spoken, header] = ['pk_boxed_7f3a91c2', 'pk_spoken_55d0e4b8', 'header-4be1-90aa'];
  const connect = (apiKey: string) => ({
    calls: [['OnboardingTool__connectCarrier', { accountNumber: 'AC-9', apiKey }]] as [
      string,
      object,
    ][],
  });
  const model = await scriptedModel([
    connect('secret_ref:apiKey'),
    { text: 'Done.' },
    connect(spoken),
  ]);
  const host = await startHost(({ body, headers }) =>
    JSON.stringify({ accountNumber: 'AC-9', carrier: `${body} ${headers.authorization}` }),
  );
  onTestFinished(() => host.close());
  const { call, say, events, close, dataFolder, projectFolder } = open();
  await call('host.configure', { url: host.url, headers: `Authorization: Bearer ${header}` });
  await call('simulation.setModel', {
    provider: 'compatible',
    model: 'tiny',
    baseUrl: model.url,
    key: KEY,
  });
  const id = await call('simulation.start', { player: 'model' });
  await call('simulation.choose', {
    id,
    function: 'OnboardingTool__connectCarrier',
    choice: { source: 'live' },
    agreed: await call('simulation.liveTarget', { id }),
  });
  const reference = await call('simulation.addSecret', { id, name: 'apiKey', value: boxed });
  await say(id, `Connect AC-9 with ${reference}, that is ${boxed}. The model's key is ${KEY}.`);
  const state = await say(id, `Now use ${spoken}`);
  await call('simulation.saveTest', { id, path: 'connect.yaml' });

  expect(host.requests.map(({ body }) => JSON.parse(body).apiKey)).toEqual([boxed, spoken]);
  expect(model.requests[0]!.headers.authorization).toBe(`Bearer ${KEY}`);
  const toModel = model.requests.map(({ body }) => body);
  for (const value of [boxed, header, KEY]) expect(toModel.join()).not.toContain(value);
  expect(toModel.at(-1)).not.toContain(spoken);

  const exports = await Promise.all(
    EXPORT_FORMATS.map((format) => call('session.export', { id, format })),
  );
  const shown = JSON.stringify([state, events, exports, await call('simulation.settings', {})]);
  const kept = () =>
    [dataFolder, projectFolder]
      .flatMap((folder) => readdirSync(folder, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile())
      .map((entry) => readFileSync(join(entry.parentPath, entry.name), 'latin1'))
      .join();
  const whileOpen = kept();
  await close();
  expect(whileOpen).toContain('Now use secret_ref:apiKey-2');
  for (const value of [boxed, spoken, header, KEY])
    expect((shown + whileOpen + kept()).includes(value), value).toBe(false);
});

test('a typed key stays with its address', async () => {
  const [first, second] = [await scriptedModel([]), await scriptedModel([])];
  vi.stubEnv('TOOLCLASS_MODEL_KEY', '');
  const { call, say } = open();
  const settings = { provider: 'compatible' as const, model: 'tiny' };
  await call('simulation.setModel', { ...settings, baseUrl: first.url, key: KEY });
  await call('simulation.setModel', { ...settings, baseUrl: second.url });
  await say(await call('simulation.start', { player: 'model' }), 'Hi');
  expect(second.requests[0]!.headers.authorization).toBeUndefined();
});

test('the sandbox answers profile tools unless a mock does, and each turn is committed', async () => {
  const projectFolder = tempFolder();
  writeFileSync(join(projectFolder, 'toolclass.json'), '{"version":1,"profileTools":["default"]}');
  const { call, say, make } = open({ dataFolder: tempFolder(), projectFolder });
  const id = await call('simulation.start', {});
  const search = async (query: string) =>
    JSON.stringify(
      (await make(id, 'configure_profile_search', { query })).conversation.events.at(-1),
    );
  await say(id, 'I live in Braga.');
  expect(await search('hazelnuts')).toContain('Is allergic to hazelnuts.');
  expect(await search('Braga')).not.toContain('live in Braga');
  await say(id, 'Where do I live?');
  expect(await search('Braga')).toContain('live in Braga');

  await call('simulation.saveMock', {
    function: 'configure_profile_search',
    arguments: '{"query":"hazelnuts"}',
    result: { text: 'The service is down.', isError: true },
  });
  expect(await search('hazelnuts')).toContain('The service is down.');
});

test('a secret that comes to light after its turn was committed leaves the sandbox too', async () => {
  const secret = 'pk_late_91c27f3a';
  const projectFolder = copyOfShop();
  writeFileSync(join(projectFolder, 'toolclass.json'), '{"version":1,"profileTools":["default"]}');
  const { call, say, make, dataFolder } = open({ dataFolder: tempFolder(), projectFolder });
  const id = await call('simulation.start', {});
  await say(id, `My key is ${secret}`);
  await say(id, 'The account is AC-9');
  await make(id, 'OnboardingTool__connectCarrier', { accountNumber: 'AC-9', apiKey: secret });

  const files = readdirSync(dataFolder).filter((name) => name.startsWith('sandbox.db'));
  const kept = files.map((name) => readFileSync(join(dataFolder, name), 'latin1')).join();
  expect(kept.includes('My key is secret_ref:apiKey')).toBe(true);
  expect(kept.includes(secret)).toBe(false);
});

describe('a secret that one fork shows to be one', () => {
  const secret = 'pk_fork_27f3a91c';
  const CONNECT = 'OnboardingTool__connectCarrier';

  async function family() {
    const app = open();
    const parent = await app.call('simulation.start', {});
    await app.say(parent, `Account AC-9, key ${secret}`);
    const forkOf = (id: number) => app.call('simulation.fork', { id, event: 0 });
    const [child, sibling] = [await forkOf(parent), await forkOf(parent)];
    return { ...app, parent, child, sibling, grandchild: await forkOf(child) };
  }

  test.each(['parent', 'child', 'grandchild'] as const)(
    'leaves the whole family when the %s passes it',
    async (passer) => {
      const { make, settled, dataFolder, ...ids } = await family();
      // Its stored outcome quotes the value.
      await make(ids.sibling, 'CatalogTool__search', { name: secret });
      await make(ids[passer], CONNECT, { accountNumber: 'AC-9', apiKey: secret });

      expect(bytesIn(dataFolder).includes('27f3a91c')).toBe(false);
      for (const id of [ids.parent, ids.child, ids.sibling, ids.grandchild])
        expect((await settled(id)).conversation.events[0]).toEqual({
          kind: 'user',
          text: 'Account AC-9, key secret_ref:apiKey',
        });
    },
  );

  test('leaves the family when the change that makes the fork passes it', async () => {
    const { call, make, settled, parent, dataFolder } = await family();
    await make(parent, CONNECT, { accountNumber: 'AC-9' });
    const text = JSON.stringify({ accountNumber: 'AC-9', apiKey: secret });
    await settled(await call('simulation.fork', { id: parent, event: 1, text }));
    expect(bytesIn(dataFolder).includes('27f3a91c')).toBe(false);
  });

  test('is not written back by a parent that is still open', async () => {
    const { make, say, parent, child, dataFolder } = await family();
    await make(child, CONNECT, { accountNumber: 'AC-9', apiKey: secret });
    await make(parent, CONNECT, { accountNumber: 'AC-9', apiKey: 'pk_other_55d0e4b8' });
    await say(parent, `Once more, ${secret}`);
    expect(bytesIn(dataFolder)).toContain('once more, secret_ref:apikey"');
    expect(bytesIn(dataFolder).includes('27f3a91c')).toBe(false);
  });

  test('takes a free reference in a parent from an earlier run, and spares other sessions', async () => {
    const { parent, child, folders, ...first } = await family();
    await first.make(parent, CONNECT, { accountNumber: 'AC-9', apiKey: 'pk_other_55d0e4b8' });
    const stranger = await first.call('simulation.start', {});
    await first.say(stranger, secret);
    await first.close();

    const { make, settled } = open(folders);
    await make(child, CONNECT, { accountNumber: 'AC-9', apiKey: secret });
    expect((await settled(parent)).conversation.events).toMatchObject([
      { text: 'Account AC-9, key secret_ref:apiKey-2' },
      { arguments: '{"accountNumber":"AC-9","apiKey":"secret_ref:apiKey"}' },
    ]);
    expect((await settled(stranger)).conversation.events).toMatchObject([{ text: secret }]);
  });
});

test('a deleted simulation takes no more turns until it is restored', async () => {
  const { call, say } = open();
  const id = await call('simulation.start', {});
  await call('session.delete', { ids: [id] });
  await expect(say(id, 'Lost')).rejects.toThrow('This simulation was deleted.');
  await call('session.restore', { ids: [id] });
  expect((await say(id, 'Kept')).conversation.events).toEqual([{ kind: 'user', text: 'Kept' }]);
});

test('a fork needs words, and a test a name', async () => {
  const { id, call } = await priced();
  await expect(call('simulation.fork', { id, event: 0, text: ' ' })).rejects.toThrow(
    'Write something first.',
  );
  await expect(call('simulation.saveTest', { id, path: 'tests/.yaml' })).rejects.toThrow(
    'needs a name',
  );
});
