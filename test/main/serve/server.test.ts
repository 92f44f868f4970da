import { once } from 'node:events';
import { request } from 'node:http';
import type { IncomingMessage, OutgoingHttpHeaders } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { MAX_CALL_BYTES } from '../../../app/socket-frame.ts';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';
import { callServed, connectServed, startServing } from '../../support/serve.ts';

async function serve(args = ['--port=0']) {
  const project = tempFolder();
  const command = [process.execPath, 'out/main/cli.js', 'serve', project, '--no-open', ...args];
  const server = await startServing(command, { TOOLCLASS_DATA_DIR: tempFolder() });
  onTestFinished(async () => {
    await server.stop();
  });
  const { port, pathname: base } = new URL(server.url);

  /** Sends the path and the headers just as they are given, which `fetch` would not. */
  async function send(path: string, headers: OutgoingHttpHeaders = {}) {
    const sent = request({ host: '127.0.0.1', port, path, headers, agent: false }).end();
    const [response] = (await once(sent, 'response')) as [IncomingMessage];
    const answer = {
      status: response.statusCode,
      headers: response.headers,
      body: await text(response),
    };
    sent.destroy();
    return answer;
  }
  return { ...server, project, port, base, send };
}

const upgrade = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': Buffer.alloc(16).toString('base64'),
};
const routes = [
  ['', {}],
  ['icon.svg', {}],
  ['api', upgrade],
] as const;

test('each run has its own token, on loopback, and a port of its own when the usual one is taken', async () => {
  const [first, second] = [await serve([]), await serve([])];
  expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{48}\/$/);
  expect(second.base).not.toBe(first.base);
  expect(second.port).not.toBe(first.port);
  expect((await first.send(second.base)).status).toBe(401);
});

test('nothing is answered without the token', async () => {
  const { send, base } = await serve();
  for (const prefix of [
    '/',
    '/wrong/',
    `${base.slice(0, -2)}/`,
    `${base.slice(0, -1)}0/`,
    `/${base}`,
  ])
    for (const [path, headers] of routes)
      expect((await send(prefix + path, headers)).status, prefix + path).toBe(401);
});

test('nothing is answered under another Host or to another Origin, even with the token', async () => {
  const { send, base, port } = await serve();
  const strangers = [
    { host: `shop.test:${port}` },
    { host: `localhost.shop.test:${port}`, origin: `http://localhost.shop.test:${port}` },
    { origin: 'https://shop.test' },
    { origin: 'http://127.0.0.1:1' },
    { origin: 'null' },
  ];
  for (const headers of strangers)
    for (const [path, own] of routes) {
      const { status } = await send(base + path, { ...own, ...headers });
      expect(status, JSON.stringify(headers)).toBe(403);
    }
});

test('a tunnel from another port works', async () => {
  const { send, base } = await serve();
  const headers = { host: 'localhost:9000', origin: 'http://localhost:9000' };
  expect((await send(base, headers)).status).toBe(200);
});

test('the page has a strict policy and keeps its address to itself', async () => {
  const { send, base } = await serve();
  const { headers, body } = await send(base);
  expect(body).toContain('<div id="root">');
  expect(headers['content-security-policy']).toMatch(/^default-src 'none'; script-src 'self';/);
  expect(headers['referrer-policy']).toBe('no-referrer');
  expect((await send(base.slice(0, -1))).headers.location).toBe(base);
});

test("no file outside the page's folder is served, and no odd request stops the server", async () => {
  const { send, base } = await serve();
  for (const path of [
    '../main/cli.js',
    '%2e%2e/main/cli.js',
    '..%2fmain/cli.js',
    '%00',
    '%E0%A4%A',
  ])
    expect((await send(base + path)).status, path).toBe(404);
  expect((await send(`${base}icon.svg`, upgrade)).status).toBe(404);
  expect((await send(`${base}api`, { ...upgrade, 'sec-websocket-key': '' })).status).toBe(400);
  expect((await send(base, { range: 'bytes=9-2' })).status).toBe(200);
});

test('a broken call gets a failure, and the next one an answer', async () => {
  const { url, project } = await serve();
  const { send, call } = await connectServed(url);
  for (const text of ['', '{"name"', 'null', '{"name":"constructor"}'])
    expect(await send(text)).toHaveProperty('error.message');
  expect((await call('project.current')).output.project.folder).toBe(project);
});

test('calls run in the order in which they were sent', async () => {
  const { call } = await connectServed((await serve()).url);
  const large = call('preferences.update', { theme: 'dark', padding: 'x'.repeat(1e6) });
  await Promise.all([large, call('preferences.update', { theme: 'light' })]);
  expect((await call('preferences.read')).output.theme).toBe('light');
});

test('a large call is carried, and one past the limit ends only its own connection', async () => {
  const { url } = await serve();
  const { call, send } = await connectServed(url);
  expect(await call('project.current', { padding: 'é'.repeat(10e6) })).toHaveProperty('output');
  await expect(send('x'.repeat(MAX_CALL_BYTES))).rejects.toThrow('closed: 1009');
  expect(await callServed(url, 'project.current')).toHaveProperty('output');
});

test('events are pushed, and an open socket does not hold up a stop', async () => {
  const { url, stop } = await serve();
  const { events } = await connectServed(url);
  const folder = tempFolder();
  await callServed(url, 'project.open', { folder });
  await expect.poll(() => events).toContainEqual({ event: 'project.changed', payload: { folder } });
  expect((await stop('SIGINT')).status).toBe(0);
});

test('a port that is taken is named', async () => {
  const { port } = await serve();
  const { status, stderr } = await toolclass(['serve', '--no-open', '--port', port]);
  expect(stderr).toContain(`Cannot listen on port ${port}`);
  expect(status).toBe(2);
});
