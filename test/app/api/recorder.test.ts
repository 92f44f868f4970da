import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';
import { freePort, startHost } from '../../support/host.ts';
import type { Handler } from '../../support/host.ts';
import { outline } from '../conversation/support.ts';

const PRODUCT = '{"sku": "MUG-12", "name": "Café", "price": 19.90, "bags": 3}';

async function recording(handler: Handler, contextPath = '') {
  const host = await startHost(handler);
  onTestFinished(() => host.close());
  const dataFolder = tempFolder();
  const { call, close } = testConsole({ dataFolder, projectFolder: resolve('examples/shop') });
  await call('recorder.start', { forward: host.url + contextPath, port: 0 });
  const { address } = (await call('recorder.status', {}))!;

  async function send(
    path: string,
    operation: string | undefined,
    body: string,
    more: Record<string, string> = {},
  ) {
    const headers = {
      ...(operation && { 'X-Confiqure-Operation': operation }),
      'X-Confiqure-End-User': 'ann',
      ...more,
    };
    const sent = request(address, { method: 'POST', path, headers, agent: false }).end(body);
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    return {
      status: response.statusCode,
      headers: response.headers,
      bytes: await buffer(response),
    };
  }
  /** Oldest first, once that many calls are complete. */
  async function sessions(calls: number) {
    await expect
      .poll(async () => (await call('recorder.status', {}))?.calls, { timeout: 30_000 })
      .toBe(calls);
    const ids = (await call('session.list', {})).sessions.map(({ id }) => id).sort((a, b) => a - b);
    return await Promise.all(ids.map(async (id) => (await call('session.get', { id }))!));
  }
  async function storedBytes() {
    const files = readdirSync(dataFolder, { recursive: true, withFileTypes: true }).filter(
      (entry) => entry.isFile(),
    );
    const text = files
      .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'latin1'))
      .join();
    await close();
    return text;
  }
  return { host, call, send, sessions, storedBytes };
}

test('a call arrives unchanged, its reply returns unchanged, and it replays', async () => {
  const reply = gzipSync(PRODUCT);
  const { host, send, sessions } = await recording((_request, response) => {
    response
      .writeHead(201, { 'Content-Encoding': 'gzip', 'Set-Cookie': ['a=1', 'b=2'] })
      .end(reply);
  }, '/shop');
  const body = '{ "bags" : 40.0,\r\n "sku":"MUG-12" }';
  const answer = await send('/api/chat/catalog/restock?v=%41', 'restock', body, {
    'X-Confiqure-Signature': 'abc',
  });

  expect(host.requests).toMatchObject([
    {
      path: '/shop/api/chat/catalog/restock?v=%41',
      body,
      headers: { 'x-confiqure-signature': 'abc', 'content-length': `${body.length}` },
    },
  ]);
  expect(answer).toMatchObject({
    status: 201,
    bytes: reply,
    headers: { 'set-cookie': ['a=1', 'b=2'] },
  });
  const [session] = await sessions(1);
  expect(outline(session!.conversation)).toEqual([`CatalogTool__restock(${body}) -> ${PRODUCT}`]);
  expect(session!.trace.calls).toMatchObject([
    { verdict: 'accepted', request: { body: '{"sku":"MUG-12","bags":40}' } },
  ]);
});

test('each end user has a session, and other traffic passes without being stored', async () => {
  const { host, send, sessions } = await recording(() => '[]');
  await send('/hooks', undefined, '{}', { 'X-Confiqure-Event': 'onStart' });
  await send('/api/chat/checks/coupon', 'validate', '{"field":"code","value":"A"}');
  for (const endUser of ['ann', 'bob', 'ann']) {
    await send('/api/chat/catalog/search', 'search', '{}', { 'X-Confiqure-End-User': endUser });
  }
  const stored = (await sessions(3)).map(({ conversation: { context, events } }) => [
    context.endUser,
    events.length,
  ]);
  expect(stored).toEqual([
    ['ann', 2],
    ['bob', 1],
  ]);
  expect(host.requests).toHaveLength(5);
});

test('credentials and secrets reach the application, but never the disk', async () => {
  const { host, send, sessions, storedBytes, call } = await recording(
    ({ headers, body }, response) => {
      response
        .writeHead(422)
        .end(`Refused ${encodeURIComponent(body)} from ${headers.authorization}`);
    },
  );
  const headers = { Authorization: 'Bearer HIDDEN-token-1', Cookie: 'id=HIDDEN-cookie-2' };
  await send(
    '/api/chat/onboarding/carrier?key=HIDDEN-query',
    'connectCarrier',
    '{"accountNumber":"A1","apiKey":"HIDDEN/key+3"}',
    headers,
  );
  await send('/elsewhere', 'logIn', '{"user":{"password":"HIDDEN-password-4"}}', headers);
  const [{ session, conversation } = expect.unreachable()] = await sessions(2);
  await call('recorder.placeChat', {
    session: session.id,
    text: 'User: My key is HIDDEN/key+3',
    slots: [1, 1],
  });

  expect(host.requests[0]).toMatchObject({
    body: expect.stringContaining('HIDDEN/key+3'),
    headers: { authorization: headers.Authorization },
  });
  expect(outline(conversation)[0]).toContain('"apiKey":"secret_ref:apiKey"');
  const bytes = await storedBytes();
  expect(bytes).toContain('secret_ref:apiKey');
  expect(bytes).not.toMatch(/hidden/i);
});

test('a slow reply is no evidence for the call that overtook it', async () => {
  const released = Promise.withResolvers<string>();
  const { host, send, sessions, call } = await recording(({ path }) =>
    path.endsWith('search') ? released.promise : '{}',
  );
  const slow = send('/api/chat/catalog/search', 'search', '{}');
  await expect.poll(() => host.requests.length).toBe(1);
  await send('/api/chat/catalog/restock', 'restock', '{}');
  const session = (await sessions(1))[0]!.session.id;
  await expect(call('recorder.placeChat', { session, text: 'Hi', slots: [] })).rejects.toThrow(
    'still waiting',
  );
  released.resolve('[]');
  await slow;
  expect(outline((await sessions(2))[0]!.conversation)).toEqual([
    'CatalogTool__search({}) ->+1 []',
    'CatalogTool__restock({}) -> {}',
  ]);
});

test("an async call's acknowledgement is not its result", async () => {
  const { send, sessions } = await recording(
    (_request, response) => void response.writeHead(202).end(),
  );
  await send('/reports', 'salesReport', '{}', {
    'X-Confiqure-Reply-Url': 'https://engine.test/reply',
  });
  expect(outline((await sessions(1))[0]!.conversation)).toEqual(['ReportsTool__salesReport({})']);
});

test('an application that is down gives the caller a 502, and the call an error', async () => {
  const { host, send, sessions } = await recording(() => '');
  await host.close();
  expect((await send('/api/chat/catalog/search', 'search', '{}')).status).toBe(502);
  expect(outline((await sessions(1))[0]!.conversation)).toEqual([
    expect.stringMatching(/->! .* refused the connection/),
  ]);
});

test('a reply past the size limit passes whole, and is not stored', async () => {
  const { send, sessions } = await recording(() => 'x'.repeat(11 << 20));
  expect((await send('/api/chat/catalog/search', 'search', '{}')).bytes).toHaveLength(11 << 20);
  expect(outline((await sessions(1))[0]!.conversation)).toEqual([
    expect.stringContaining('larger than 10 MB'),
  ]);
});

test('it is no open proxy, and refuses an address that cannot work', async () => {
  const { host, send, call } = await recording(() => '');
  expect((await send(`${host.url}/direct`, 'search', '{}')).status).toBe(400);
  expect(host.requests).toEqual([]);

  await call('recorder.stop', {});
  const port = await freePort();
  await expect(call('recorder.start', { forward: `localhost:${port}`, port })).rejects.toThrow(
    'its own port',
  );
  await expect(
    call('recorder.start', { forward: `localhost:${port}`, port: host.port }),
  ).rejects.toThrow('cannot listen');
  expect(await call('recorder.status', {})).toBeNull();
});

test('pasted chat goes between the calls, which are then grounded', async () => {
  const { send, sessions, call } = await recording(({ path }) =>
    path.endsWith('search') ? '[]' : '{}',
  );
  await send('/api/chat/catalog/search', 'search', '{"text":"mug"}');
  await send('/api/chat/catalog/restock', 'restock', '{"sku":"ZX-99","bags":40}');
  await send('/api/chat/catalog/price', 'setPrice', '{"sku":"MUG-12","price":9.50}');
  const session = (await sessions(3))[0]!.session.id;
  const text =
    'You: Hi\nBot: Hello\nYou: Find the mug\nBot: None\nYou: Add 40\nYou: MUG-12 costs 9.50\nBot: Sure?\nYou: Yes\nBot: Done';

  const { slots } = await call('recorder.previewChat', { session, text });
  expect(slots).toEqual([3, 5, 8]);
  await call('recorder.placeChat', { session, text, slots });
  await send('/api/chat/catalog/search', 'search', '{}');

  const [{ conversation, trace } = expect.unreachable()] = await sessions(4);
  expect(conversation.events).toHaveLength(13);
  expect(trace.calls.slice(1, 3)).toMatchObject([
    {
      verdict: 'rejected',
      findings: expect.arrayContaining([expect.objectContaining({ code: 'ungrounded' })]),
    },
    { verdict: 'accepted' },
  ]);
});

test('a reply is stored in the charset that it declares', async () => {
  const { send, sessions } = await recording((_request, response) => {
    response
      .writeHead(200, { 'Content-Type': 'application/json;charset=ISO-8859-1' })
      .end(Buffer.from(PRODUCT, 'latin1'));
  });
  await send('/api/chat/catalog/restock', 'restock', '{"sku":"MUG-12","bags":3}');
  const [session] = await sessions(1);
  expect(session?.conversation.events).toMatchObject([{ result: { text: PRODUCT } }]);
});
