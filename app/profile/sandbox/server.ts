import { once } from 'node:events';
import { createServer } from 'node:http';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { CallEvent } from '../../conversation/conversation.ts';
import { stringifyJson } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { isLoopbackHost } from '../../loopback.ts';
import { messageOf, UserError } from '../../user-error.ts';
import { SdkError } from '../sdk-error.ts';
import { functionName } from '../table.ts';
import { resultOf } from './result.ts';
import { serveCall } from './serve-call.ts';
import type { Served } from './serve-call.ts';
import type { SandboxState } from './state.ts';
import { errorResponse, readRequest } from './wire.ts';

export interface SandboxServer {
  /** For the SDK's `baseUrl`. */
  address: string;
  stop(): Promise<void>;
}

/** Hears each call before its answer is sent. It must not reject. */
export type CallListener = (agent: string, call: CallEvent) => void | Promise<void>;

/** Serves the service's own routes on loopback. */
export async function startSandboxServer(
  state: SandboxState,
  port: number,
  onCall: CallListener,
): Promise<SandboxServer> {
  const pending = new Set<Promise<void>>();
  const server = createServer((request, response) => {
    const answering = answer(request, state, onCall)
      .catch((error) =>
        error instanceof SdkError ? error : new SdkError('SERVER_ERROR', messageOf(error)),
      )
      .then((answered) => respond(response, answered))
      .finally(() => pending.delete(answering));
    pending.add(answering);
  });
  try {
    await once(server.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    throw new UserError(`The sandbox cannot listen on port ${port}: ${messageOf(error)}.`);
  }
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    async stop() {
      server.close();
      server.closeAllConnections();
      await Promise.all(pending);
    },
  };
}

async function answer(
  request: IncomingMessage,
  state: SandboxState,
  onCall: CallListener,
): Promise<Served | SdkError> {
  // A page's request either has an Origin or cannot have the X-API-Key header, which every route needs.
  const { host = '', origin } = request.headers;
  if (!isLoopbackHost(host) || origin !== undefined)
    return new SdkError(
      'ACCESS_DENIED',
      'The sandbox answers at a loopback address, and no web page.',
    );
  const call = await readRequest(request);
  const served = serveCall(state, call);
  await onCall(call.agent, {
    kind: 'call',
    function: functionName(call.tool),
    arguments: stringifyJson(call.values),
    result: resultOf(call.tool, served),
  });
  return served;
}

function respond(response: ServerResponse, answered: Served | SdkError): void {
  function send(status: number, body: JsonObject): void {
    response.writeHead(status, { 'Content-Type': 'application/json' }).end(stringifyJson(body));
  }
  if (answered instanceof SdkError) {
    const { status, body } = errorResponse(answered);
    return send(status, body);
  }
  if (answered.readId) {
    response.setHeader('X-Configure-Read-Id', answered.readId);
    response.setHeader('X-Configure-Commit-Required', '1');
  }
  send(200, answered.body);
}
