import { timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { isLoopbackHost } from '../../app/loopback.ts';

export interface Refusal {
  status: number;
  message: string;
}

/** Why a request gets no answer, if it does not. The token is the first segment of every path. */
export function refusalOf(request: IncomingMessage, token: string): Refusal | undefined {
  const { host = '', origin } = request.headers;
  if (!isLoopbackHost(host))
    return { status: 403, message: 'The console answers only at a loopback address.' };
  if (origin !== undefined && origin !== `http://${host}`)
    return { status: 403, message: 'The console answers only its own page.' };
  if (!isSameSecret(request.url?.split(/[/?]/)[1] ?? '', token))
    return {
      status: 401,
      message: 'Open the whole address that `toolclass serve` printed. It changes on every start.',
    };
  return undefined;
}

function isSameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}
