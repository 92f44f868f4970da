import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import type { ConsoleThread } from '../runtime/console-thread.ts';
import { pageHeaders, readPageFile } from '../runtime/page-files.ts';
import { refusalOf } from './guard.ts';
import type { Refusal } from './guard.ts';

const maxCallMegabytes = 256;

export interface ConsoleServer {
  /** Holds this run's token. */
  url: string;
  close(): void;
}

/** Carries the API and the built page over loopback. */
export async function startServer(thread: ConsoleThread, port: number): Promise<ConsoleServer> {
  const token = randomBytes(24).toString('hex');
  const server = createServer((request, response) => {
    // This fails only when the page has gone away in mid-request.
    route(thread, token, request, response).catch(() => response.destroy());
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

async function route(
  thread: ConsoleThread,
  token: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeaders(new Map(Object.entries(pageHeaders)));
  const refusal = refusalOf(request, token);
  if (refusal) return refuse(response, refusal);

  const [path = ''] = request.url?.slice(`/${token}`.length).split('?') ?? [];
  if (path === '') response.writeHead(302, { Location: `/${token}/` }).end();
  else if (path === '/api/events') streamEvents(thread, response);
  else if (path === '/api/call' && request.method === 'POST')
    await answerCall(thread, request, response);
  else await sendPageFile(path, response);
}

async function sendPageFile(path: string, response: ServerResponse): Promise<void> {
  const file = await readPageFile(path);
  if (!file) return refuse(response, { status: 404, message: 'The console has no such page.' });
  response.writeHead(200, { 'Content-Type': file.type }).end(file.bytes);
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
