import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import sirv from 'sirv';
import type { ConsoleThread } from '../runtime/console-thread.ts';
import { pageHeaders } from '../runtime/page-headers.ts';
import { refusalOf } from './guard.ts';
import type { Refusal } from './guard.ts';

const maxCallMegabytes = 256;

export interface ConsoleServer {
  /** Holds this run's token. */
  url: string;
  close(): void;
}

/** Carries the API and the built page over loopback. */
export async function startServer(
  thread: ConsoleThread,
  pageFolder: string,
  port: number,
): Promise<ConsoleServer> {
  const token = randomBytes(24).toString('hex');
  const servePage = sirv(pageFolder, { dev: true, etag: true });

  function route(request: IncomingMessage, response: ServerResponse): void {
    response.setHeaders(new Map(Object.entries(pageHeaders)));
    const refusal = refusalOf(request, token);
    if (refusal) return refuse(response, refusal);

    request.url = request.url?.slice(`/${token}`.length) ?? '';
    const target = `${request.method} ${request.url}`;
    if (!request.url.startsWith('/')) response.writeHead(302, { Location: `/${token}/` }).end();
    else if (target === 'GET /api/events') streamEvents(thread, response);
    // Reading fails only when the page has gone away in mid-request.
    else if (target === 'POST /api/call')
      answerCall(thread, request, response).catch(() => response.destroy());
    else servePage(request, response);
  }

  const server = createServer(route).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

function refuse(response: ServerResponse, { status, message }: Refusal): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(message);
}

async function answerCall(
  thread: ConsoleThread,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const length = request.headers['content-length'];
  if (length === undefined)
    return refuse(response, { status: 411, message: 'A call needs a Content-Length.' });
  if (Number(length) > maxCallMegabytes * 2 ** 20) {
    const message = `A browser can send at most ${maxCallMegabytes} MB at once. Use the command line for a larger file.`;
    return refuse(response, { status: 413, message });
  }
  const answer = thread.call(await text(request));
  // The page sends its next call once it has these headers, which keeps calls in order.
  response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
  response.flushHeaders();
  response.end(await answer);
}

function streamEvents(thread: ConsoleThread, response: ServerResponse): void {
  const send = (message: string): boolean => response.write(`data: ${message}\n\n`);
  response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' });
  response.write('retry: 1000\n\n');
  thread.on('event', send);
  response.on('close', () => thread.off('event', send));
}
