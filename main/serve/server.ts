import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Duplex } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import type { ConsoleThread } from '../runtime/console-thread.ts';
import { pageHeaders, readPageFile } from '../runtime/page-files.ts';
import { refusalOf } from './guard.ts';
import type { Refusal } from './guard.ts';

const NO_SUCH_PAGE: Refusal = { status: 404, message: 'The console has no such page.' };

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
    sendPage(token, request, response).catch(() => response.destroy());
  });
  const upgraded = new Set<Duplex>();
  server.on('upgrade', async (request, connection, head) => {
    upgraded.add(connection);
    connection.on('close', () => upgraded.delete(connection));
    connection.on('error', () => connection.destroy());
    const isApi = request.url === `/${token}/api`;
    const refusal = refusalOf(request, token) ?? (isApi ? undefined : NO_SUCH_PAGE);
    if (refusal) refuseUpgrade(connection, refusal);
    else (await apiSocket).openApiSocket(thread, request, connection, head);
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  // It loads while the browser starts on the page.
  const apiSocket = setImmediate().then(() => import('./api-socket.ts'));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    close() {
      server.close();
      server.closeAllConnections();
      for (const connection of upgraded) connection.destroy();
    },
  };
}

async function sendPage(
  token: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  response.setHeaders(new Map(Object.entries(pageHeaders)));
  const refusal = refusalOf(request, token);
  if (refusal) return refuse(response, refusal);

  const [path = ''] = request.url?.slice(`/${token}`.length).split('?') ?? [];
  if (path === '') return void response.writeHead(302, { Location: `/${token}/` }).end();
  const file = await readPageFile(path);
  if (!file) return refuse(response, NO_SUCH_PAGE);
  response.writeHead(200, { 'Content-Type': file.type }).end(file.bytes);
}

function refuse(response: ServerResponse, { status, message }: Refusal): void {
  response.writeHead(status, { 'Content-Type': 'text/plain; charset=utf-8' }).end(message);
}

function refuseUpgrade(connection: Duplex, { status, message }: Refusal): void {
  connection.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\n\r\n${message}`,
  );
}
