import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { finished } from 'node:stream';
import { messageOf } from '../user-error.ts';
import { HostError } from './exchange.ts';
import { CALL_ID_HEADER, REPLY_URL_HEADER } from './headers.ts';
import { readReply } from './read-reply.ts';

/** What the host must set `confiqure.base-url` to. */
export function replyOrigin(port: number): string {
  return `http://127.0.0.1:${port}`;
}

export interface ExpectedReply {
  /** Tell the host where to reply. */
  headers: Record<string, string>;
  /** The body of the first reply, or why it could not be read. */
  body: Promise<string | Error>;
  /** From then on, a reply is refused. */
  expire(): void;
}

/** Takes async replies on loopback. It listens from the first async call on. */
export class ReplyListener {
  readonly port: number;
  readonly #waiting = new Map<string, (body: string | Error) => void>();
  #server?: Promise<Server>;

  constructor(port: number) {
    this.port = port;
  }

  async expect(): Promise<ExpectedReply> {
    const server = await (this.#server ??= this.#listen());
    const { port } = server.address() as AddressInfo;
    const callId = randomUUID();
    return {
      headers: { [CALL_ID_HEADER]: callId, [REPLY_URL_HEADER]: `${replyOrigin(port)}/toolreply` },
      body: new Promise((resolve) => this.#waiting.set(callId, resolve)),
      expire: () => this.#waiting.delete(callId),
    };
  }

  async close(): Promise<void> {
    const server = await this.#server?.catch(() => undefined);
    this.#server = undefined;
    server?.close();
    server?.closeAllConnections();
  }

  async #listen(): Promise<Server> {
    const server = createServer((request, response) => void this.#take(request, response));
    try {
      await once(server.listen(this.port, '127.0.0.1'), 'listening');
      return server;
    } catch (error) {
      this.#server = undefined;
      throw new HostError(
        `Nothing was sent, since the console cannot listen for the reply: ${messageOf(error)}.`,
        "Close the other console, or choose another reply port and change the host's confiqure.base-url to match.",
      );
    }
  }

  async #take(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const callId = String(request.headers[CALL_ID_HEADER.toLowerCase()]);
    const deliver = this.#waiting.get(callId);
    if (request.method !== 'POST') return answer(response, 405, 'Send a reply by POST.');
    if (!deliver) {
      return answer(response, 410, `No call with this ${CALL_ID_HEADER} is waiting for a reply.`);
    }
    this.#waiting.delete(callId);
    const stream = request.iterator({ destroyOnReturn: false });
    const body = await readReply(stream, request.headers['content-type']).catch(
      (error: Error) => error,
    );
    if (body instanceof Error) {
      deliver(body);
      const status = body instanceof HostError ? 413 : 400;
      return answer(response.setHeader('Connection', 'close'), status, body.message);
    }
    answer(response, 200, 'The reply was taken.');
    // The caller may close the listener as soon as it has the reply.
    finished(response, () => deliver(body));
  }
}

function answer(response: ServerResponse, status: number, message: string): void {
  response.writeHead(status, { 'Content-Type': 'application/json' });
  response.end(JSON.stringify({ message }));
}
