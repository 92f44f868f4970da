import type { CallResult } from '../../conversation/conversation.ts';
import { isJsonObject, stringifyJson } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { SdkError } from '../sdk-error.ts';
import type { ProfileTool } from '../tool.ts';
import type { Served } from './serve-call.ts';

/** What `executeTool` makes of the service's answer, and so what the model is shown. */
export function resultOf({ name }: ProfileTool, answer: Served | SdkError): CallResult {
  if (!(answer instanceof SdkError))
    return { kind: 'json', text: stringifyJson(reshaped(name, answer.body)) };
  if (name === 'file_read' && answer.code === 'NOT_FOUND') return { kind: 'json', text: 'null' };
  return { kind: 'error', text: `${answer.code}: ${answer.message}` };
}

function reshaped(name: string, body: JsonObject): JsonObject {
  if (name === 'profile_read') {
    const { linked, filtered, hidden_sources } = body;
    return { profile: body, portable: linked, filtered, hiddenSources: hidden_sources };
  }
  if (name === 'profile_search') {
    const { visible_sources, source_counts, ...rest } = body;
    return { ...rest, visibleSources: visible_sources, sourceCounts: source_counts };
  }
  if (name === 'email_send' && isJsonObject(body.email))
    return { ...body, email: { ...body.email, bodyPreview: body.email.body_preview } };
  return body;
}
