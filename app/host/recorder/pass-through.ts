import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import type { ClientRequest, IncomingMessage, Server, ServerResponse } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { pipeline } from 'node:stream';
import { messageOf, UserError } from '../../user-error.ts';
import { failureOfError } from '../failures.ts';

/** Sees each request and the one that passes it on. It may only listen. */
export type Watcher = (request: IncomingMessage, onward: ClientRequest) => void;

/** These describe one connection, not the message. */
const HOP_BY_HOP = /^(?:connection|keep-alive|proxy-connection|upgrade|expect|host)$/i;

/** Listens on loopback, and passes each request to `forward` and its response back, byte for byte. */
export async function startPassThrough(
  forward: URL,
  port: number,
  watch: Watcher,
): Promise<Server> {
  const isLocal = ['localhost', '127.0.0.1', '0.0.0.0'].includes(forward.hostname);
  if (isLocal && Number(forward.port || 80) === port) {
    throw new UserError(`The recorder cannot forward to its own port, ${port}; choose another.`);
  }
  const server = createServer((request, response) => {
    if (request.url?.startsWith('/')) watch(request, pass(forward, request, response));
    else response.writeHead(400).end('The recorder takes a path, not a URL.');
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw new UserError(`The recorder cannot listen on port ${port}: ${messageOf(error)}.`);
  }
  return server;
}

function pass(forward: URL, request: IncomingMessage, response: ServerResponse): ClientRequest {
  const send = forward.protocol === 'https:' ? httpsRequest : httpRequest;
  const onward = send(forward, {
    method: request.method,
    path: forward.pathname.replace(/\/+$/, '') + request.url,
    headers: ['Host', forward.host, ...endToEnd(request)],
    agent: false,
  });
  response.on('close', () => {
    if (!response.writableFinished) onward.destroy(new Error('the caller stopped waiting'));
  });
  request.pipe(onward);

  onward.on('response', (answer) => {
    response.sendDate = false;
    response.writeHead(answer.statusCode ?? 502, answer.statusMessage, endToEnd(answer));
    pipeline(answer, response, () => undefined);
  });
  onward.on('error', (error) => {
    const { message } = failureOfError(error, forward);

    request.resume();
    if (response.headersSent) response.destroy();
    else response.writeHead(502, { 'Content-Type': 'text/plain; charset=utf-8' }).end(message);
  });
  return onward;
}

/** The headers in their own spelling and order, as names and values in turn. */
function endToEnd({ rawHeaders }: IncomingMessage): string[] {
  return rawHeaders.filter(
    (_item, index) => !HOP_BY_HOP.test(rawHeaders[index - (index % 2)] ?? ''),
  );
}
