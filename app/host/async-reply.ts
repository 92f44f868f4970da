import type { CallResult } from '../conversation/conversation.ts';
import { tryParseJson } from '../json/parse.ts';
import { isJsonObject, stringifyJson } from '../json/value.ts';
import { HostError } from './exchange.ts';

/** Opens `{result, error}`. As in the vendor's library, an error wins unless it is blank. */
export function resultOfLaterReply(body: string): CallResult {
  const reply = tryParseJson(body);
  if (!isJsonObject(reply) || (reply.result === undefined && reply.error === undefined)) {
    throw new HostError(
      'The async reply is not a JSON object with "result" or "error".',
      'Post {"result": ...} or {"error": "..."} to the reply URL.',
    );
  }
  const error = reply.error ?? '';
  const reason = typeof error === 'string' ? error.trim() : stringifyJson(error);
  if (reason) {
    throw new HostError(reason, "The operation itself reported this; look in the host's log.");
  }
  return { kind: 'json', text: stringifyJson(reply.result ?? null) };
}
