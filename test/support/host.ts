import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingHttpHeaders, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

/** A string is sent as JSON with status 200; with anything else, the handler answers or stalls by itself. */
export type Handler = (request: Received, response: ServerResponse) => unknown;

/** A loopback host that keeps every request it gets. */
export async function startHost(handler: Handler) {
  const requests: Received[] = [];
  const server = createServer(async (request, response) => {
    const received = { path: request.url!, headers: request.headers, body: await text(request) };
    requests.push(received);
    const answer = await handler(received, response);
    if (typeof answer !== 'string') return;
    response.writeHead(200, { 'Content-Type': 'application/json' }).end(answer);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    port,
    requests,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}

/** A port that nothing listens on. */
export async function freePort() {
  const host = await startHost(() => '');
  await host.close();
  return host.port;
}

/** Answers an async call as a host would. */
export function postReply({ headers }: Received, body: string) {
  return fetch(String(headers['x-confiqure-reply-url']), {
    method: 'POST',
    headers: { 'X-Confiqure-Tool-Call-Id': String(headers['x-confiqure-tool-call-id']) },
    body,
  });
}
