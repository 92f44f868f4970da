import { describe, expect, test, vi } from 'vitest';
import type { HttpRequest } from '../../../app/engine/trace.ts';
import { dispatch } from '../../../app/host/dispatcher.ts';
import { ReplyListener } from '../../../app/host/reply-listener.ts';
import { freePort, postReply } from '../../support/host.ts';
import type { Handler } from '../../support/host.ts';
import { testHost } from './support.ts';

const request: HttpRequest = {
  kind: 'server',
  path: '/price',
  headers: { 'X-Confiqure-Operation': 'setPrice', 'X-Confiqure-End-User': 'sam' },
  body: '{"id":9007199254740993,"price":19.90,"name":"café"}',
};
const noSecrets = { secrets: new Map<string, string>() };
const answer =
  (status: number, body = '', headers = {}): Handler =>
  (_request, response) =>
    response.writeHead(status, headers).end(body);

test('posts the exact body with both kinds of header, and keeps the digits of the reply', async () => {
  const { host, requests } = await testHost(() => '\ufeff{"total":54.00}', {
    headers: { Authorization: 'Bearer abc' },
  });
  const exchange = await dispatch(host, request, noSecrets);

  expect(requests).toMatchObject([
    {
      path: '/price',
      body: request.body,
      headers: {
        authorization: 'Bearer abc',
        'content-type': 'application/json',
        'x-confiqure-operation': 'setPrice',
        'x-confiqure-end-user': 'sam',
      },
    },
  ]);
  expect(exchange.result).toEqual({ kind: 'text', text: '{"total":54.00}' });
  expect(exchange.headers.Authorization).toBe('secret_ref:header-Authorization');
});

test.each([
  ['', 'price', '/price'],
  ['/shop/', '/price', '/shop/price'],
  ['', '//elsewhere.invalid/x', '/elsewhere.invalid/x'],
  ['', 'http://elsewhere.invalid/x', '/http://elsewhere.invalid/x'],
  ['', '@elsewhere.invalid?q#f', '/@elsewhere.invalid%3Fq%23f'],
])('under %j, the route %j stays on the host as %j', async (contextPath, path, received) => {
  const { host, requests } = await testHost(() => '{}');
  await dispatch({ ...host, url: host.url + contextPath }, { ...request, path }, noSecrets);
  expect(requests.map((sent) => sent.path)).toEqual([received]);
});

test("a reply is asked for uncompressed, whatever the user's headers say", async () => {
  const { host, requests } = await testHost(() => '{}', { headers: { 'Accept-Encoding': 'gzip' } });
  await dispatch(host, request, noSecrets);
  expect(requests).toMatchObject([{ headers: { 'accept-encoding': 'identity' } }]);
});

test("an end user's handle goes as UTF-8, and one with a line break does not go", async () => {
  const { host, requests } = await testHost(() => '{}');
  const as = (endUser: string) =>
    dispatch(host, { ...request, headers: { 'X-Confiqure-End-User': endUser } }, noSecrets);

  expect((await as('a\r\nX-Admin: 1')).failure?.advice).toMatch(/line break/);
  await as('美咲');
  const sent = requests.map(({ headers }) => String(headers['x-confiqure-end-user']));
  expect(sent.map((bytes) => Buffer.from(bytes, 'latin1').toString())).toEqual(['美咲']);
});

describe('a failure says what to try, and is not retried', () => {
  const html = { 'Content-Type': 'text/html' };
  test.each<[string, Handler, RegExp, RegExp]>([
    ['a redirect', answer(307, '', { Location: '/login' }), /307.*\/login/, /not followed/],
    ['400', answer(400, '{"detail":"Bad price"}'), /400 Bad Request: Bad price/, /same build/],
    ['401', answer(401, '{"error":"Unauthorized"}'), /401 Unauthorized\.$/, /header/],
    ['404', answer(404, '{"message":"No such sku"}'), /404 Not Found: No such sku/, /context path/],
    ['500', answer(500, 'boom'), /500 Internal Server Error: boom/, /log/],
    ['an error page', answer(502, '<html>Bad</html>', html), /502.*HTML page/, /proxy/],
    ['a login page', answer(200, '<!doctype html><form>', html), /200.*HTML page/, /login/],
    ['an oversized reply', () => 'x'.repeat(10 * 2 ** 20 + 1), /larger than 10 MB/, /one page/],
    ['a dropped connection', (_, response) => response.destroy(), /closed the/, /may have run/],
    [
      'half a reply',
      (_, response) => response.write('{"a":', () => response.destroy()),
      /closed the/,
      /may have run/,
    ],
  ])('%s', async (_name, handler, message, advice) => {
    const { host, requests } = await testHost(handler);
    const { failure, result } = await dispatch(host, request, noSecrets);
    expect(failure?.message).toMatch(message);
    expect(failure?.advice).toMatch(advice);
    expect(result).toEqual({ kind: 'error', text: failure?.message });
    expect(requests).toHaveLength(1);
  });

  test('a refused connection', async () => {
    const { host } = await testHost(() => '', { url: `http://127.0.0.1:${await freePort()}` });
    const { failure } = await dispatch(host, request, noSecrets);
    expect(failure?.message).toMatch(/refused the connection/);
    expect(failure?.advice).toMatch(/Start the application/);
  });

  test('https to a host that speaks http', async () => {
    const { host } = await testHost(() => '');
    const url = host.url.replace('http', 'https');
    const { failure } = await dispatch({ ...host, url }, request, noSecrets);
    expect(failure?.advice).toMatch(/http or https/);
  });

  test.each<[string, Handler]>([
    ['before the headers', () => undefined],
    ['in the body', (_, response) => response.write('[')],
  ])('a stall %s', async (_name, handler) => {
    const { host } = await testHost(handler, { windowSeconds: 0.2 });
    const { failure } = await dispatch(host, request, noSecrets);
    expect(failure?.message).toBe('The host did not answer within 0.2 s.');
  });
});

test('a call can be cancelled, and one cancelled beforehand is not sent', async () => {
  const cancelling = new AbortController();
  const { host, requests } = await testHost(() => cancelling.abort());
  const send = () => dispatch(host, request, { ...noSecrets, signal: cancelling.signal });

  expect((await send()).failure?.message).toBe('The call was cancelled.');
  expect((await send()).failure?.message).toBe('The call was cancelled.');
  expect(requests).toHaveLength(1);
});

describe('secrets', () => {
  const secret = 'p&ss "wörd"/42';
  const secrets = new Map([['secret_ref:key', secret]]);
  const login = { ...request, body: '{"key":"secret_ref:key"}' };
  const headers = { Authorization: 'Bearer tok-12345678', Cookie: 'a=1; sid=cookie-12345678' };

  test.each<[string, Handler]>([
    ['a reply', ({ body }) => body],
    ['escaped JSON', ({ body }) => body.replace('ö', String.raw`\u00f6`).replace('/', '\\/')],
    ['an error', answer(400, JSON.stringify({ message: `Bad key ${secret}` }))],
    ['a redirect', answer(302, '', { Location: `/x?key=${encodeURIComponent(secret)}` })],
    ['a page', answer(500, '<html>p&amp;ss &quot;wörd&quot;/42</html>')],
    ['its headers', (sent) => JSON.stringify(sent.headers)],
    ['parts of its headers', answer(401, 'tok-12345678 and cookie-12345678 have expired')],
  ])('reach the host, and are masked when it repeats them in %s', async (_name, handler) => {
    const { host, requests } = await testHost(handler, { headers });
    const exchange = await dispatch(host, login, { secrets });
    expect(JSON.parse(requests[0]!.body)).toEqual({ key: secret });
    expect(JSON.stringify(exchange)).not.toMatch(/rd.{0,8}42|-12345678/);
  });

  test('a header that names a tenant or a short flag leaves the reply alone', async () => {
    const reply = '{"tenant":"tidewater-coffee","bags":1}';
    const { host } = await testHost(() => reply, {
      headers: { 'X-Tenant-Id': 'tidewater-coffee', 'X-Debug': '1' },
    });
    expect((await dispatch(host, request, noSecrets)).result.text).toBe(reply);
  });
});

describe('an async call', () => {
  const later: HttpRequest = { ...request, kind: 'async' };

  async function acknowledgedCall() {
    const { host, requests } = await testHost(answer(202));
    const cancelling = new AbortController();
    const onAcknowledged = vi.fn();
    const done = dispatch(host, later, { ...noSecrets, onAcknowledged, signal: cancelling.signal });
    await vi.waitUntil(() => onAcknowledged.mock.calls.length > 0, 10_000);
    return { sent: requests[0]!, done, cancel: () => cancelling.abort() };
  }

  test.each([
    ['{"result":{"n":1.50},"error":null}', 'json', '{"n":1.50}'],
    ['{"result":null,"error":" "}', 'json', 'null'],
    ['{"result":1,"error":"No data."}', 'error', 'No data.'],
    ['{"n":1}', 'error', expect.stringContaining('"result" or "error"')],
  ])('reads %s, and refuses a second reply', async (body, kind, text) => {
    const { sent, done } = await acknowledgedCall();
    expect((await postReply(sent, body)).status).toBe(200);
    expect((await postReply(sent, '{"result":2}')).status).toBe(410);
    expect((await done).result).toEqual({ kind, text });
  });

  test('takes no reply under another id, nor after it is cancelled', async () => {
    const { sent, done, cancel } = await acknowledgedCall();
    const other = { ...sent, headers: { ...sent.headers, 'x-confiqure-tool-call-id': 'other' } };
    expect((await postReply(other, '{"result":1}')).status).toBe(410);
    cancel();
    expect((await done).failure?.message).toBe('The call was cancelled.');
    expect((await postReply(sent, '{"result":1}')).status).toBe(410);
  });

  test.each([202, 500, undefined])('keeps a reply that beats the status %s', async (status) => {
    const { host } = await testHost(async (sent, response) => {
      await postReply(sent, '{"result":"early"}');
      if (status) response.writeHead(status).end();
    });
    const { result, failure } = await dispatch(host, later, noSecrets);
    expect({ result, failure }).toEqual({ result: { kind: 'json', text: '"early"' } });
  });

  test('fails at once when it is not acknowledged', async () => {
    const { host } = await testHost(answer(500));
    expect((await dispatch(host, later, noSecrets)).failure?.message).toMatch(/500/);
  });

  test('refuses an oversized reply', async () => {
    const { sent, done } = await acknowledgedCall();
    await postReply(sent, 'x'.repeat(10 * 2 ** 20 + 1)).catch(() => undefined);
    expect((await done).failure?.message).toMatch(/larger than 10 MB/);
  });

  test('expires, and names the base URL to set', async () => {
    const port = await freePort();
    const settings = { windowSeconds: 1, replies: new ReplyListener(port) };
    const { host, requests } = await testHost(answer(202), settings);
    const { failure } = await dispatch(host, later, noSecrets);
    expect(failure?.advice).toContain(`confiqure.base-url to http://127.0.0.1:${port}`);
    expect((await postReply(requests[0]!, '{"result":1}')).status).toBe(410);
  });

  test('is not sent when the reply port is taken', async () => {
    const { host, requests, port } = await testHost(answer(202));
    const replies = new ReplyListener(port);
    const { failure } = await dispatch({ ...host, replies }, later, noSecrets);
    expect(failure?.advice).toMatch(/another reply port/);
    expect(requests).toEqual([]);
  });
});

test.each<[string, BufferEncoding]>([
  ['; charset=ISO-8859-1', 'latin1'],
  [';Charset="windows-1252"', 'latin1'],
  ['; charset=UTF-16LE', 'utf16le'],
  ['', 'utf8'],
])(
  'a reply of the type application/json%s, written as %s, keeps its letters',
  async (charset, encoding) => {
    const { host } = await testHost((_request, response) =>
      response
        .writeHead(200, { 'Content-Type': `application/json${charset}` })
        .end(Buffer.from('{"name":"café"}', encoding)),
    );
    expect((await dispatch(host, request, noSecrets)).result.text).toBe('{"name":"café"}');
  },
);

test('a reply in an unknown charset fails, and names it', async () => {
  const { host } = await testHost((_request, response) =>
    response.writeHead(200, { 'Content-Type': 'application/json;charset=no-such' }).end('{}'),
  );
  expect((await dispatch(host, request, noSecrets)).failure).toEqual({
    message: expect.stringContaining('"no-such" encoding'),
    advice: expect.stringMatching(/charset.*may have run/),
  });
});
