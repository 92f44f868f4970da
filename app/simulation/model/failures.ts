import { messageOf } from '../../user-error.ts';
import { KEY_VARIABLES } from './providers.ts';
import type { Connection } from './wire.ts';

const MAX_DETAIL_LENGTH = 300;

/** What both clients put on their errors. */
interface ClientError {
  status?: number;
  headers?: Headers;
  error?: { message?: unknown; error?: { message?: unknown } };
}

export function droppedStream({ address }: Connection): string {
  return `The stream from ${address} ended before the reply did.`;
}

/** `hideKey` runs before the server's words are cut, so that no part of a key is left. */
export function describeFailure(
  error: unknown,
  connection: Connection,
  { hasBegun, hideKey }: { hasBegun: boolean; hideKey: (text: string) => string },
): string {
  const { address, model, provider, key } = connection;
  const { status, headers, error: body } = error as ClientError;
  const words = body?.error?.message ?? body?.message;
  const detail = hideKey(typeof words === 'string' ? words : messageOf(error));
  const said = `It said: ${detail.slice(0, MAX_DETAIL_LENGTH)}`;

  if (status === undefined) {
    if (hasBegun) return body ? `${droppedStream(connection)} ${said}` : droppedStream(connection);
    return `Cannot reach the model at ${address}. Check the address, and that its server runs.`;
  }
  // A vendor's refusal quotes a part of the key, so its words are left out.
  if (status === 401)
    return `${address} ${key ? 'refused the key' : 'wants a key'}. Set ${KEY_VARIABLES[provider]}, or enter one in the model's settings.`;
  if (status === 429) {
    const seconds = Number(headers?.get('retry-after'));
    return `${address} has rate-limited this key; try again ${seconds > 0 ? `in ${seconds} s` : 'later'}. ${said}`;
  }
  if (status === 404)
    return `${address} has no model ${model}, or no chat route; a compatible server's address usually ends in /v1. ${said}`;
  if (status < 400) return `${address} redirects to another address, which is not followed.`;
  return `${address} answered ${status}. ${said}`;
}
