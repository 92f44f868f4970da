import { request as httpRequest } from 'node:http';
import type { IncomingMessage } from 'node:http';
import { request as httpsRequest } from 'node:https';
import type { HostResponse } from './exchange.ts';
import { readReply } from './read-reply.ts';

/**
 * Posts once, on a connection of its own. `fetch` will not do: it gives up after five minutes
 * whatever the window, and refuses some ports.
 */
export async function post(
  url: URL,
  headers: Record<string, string>,
  body: string,
  signal: AbortSignal,
): Promise<HostResponse> {
  signal.throwIfAborted();
  const start = performance.now();
  const request = url.protocol === 'https:' ? httpsRequest : httpRequest;
  // Headers copied from a browser ask for compression, and a reply is read as it comes.
  const sent = { ...asUtf8Bytes(headers), 'accept-encoding': 'identity' };
  const options = { method: 'POST', headers: sent, agent: false, signal };
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request(url, options, resolve).on('error', reject).end(Buffer.from(body));
  });
  return {
    status: response.statusCode ?? 0,
    contentType: response.headers['content-type'] ?? '',
    location: response.headers.location,
    body: await readReply(response, response.headers['content-type']),
    elapsedMs: Math.round(performance.now() - start),
  };
}

/** Node writes one byte for each character of a header, and refuses those past U+00FF. */
function asUtf8Bytes(headers: Record<string, string>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, Buffer.from(value).toString('latin1')]),
  );
}
