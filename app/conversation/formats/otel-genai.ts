import type { JsonObject } from '../../json/value.ts';
import { callEntry, decoded, objectAt, resultEntry } from '../entries.ts';
import type { Entry } from '../entries.ts';

/** Parts of `gen_ai.input.messages` and `gen_ai.output.messages`. */
export function readGenAiPart(part: JsonObject): Entry[] | undefined {
  if (part.type === 'tool_call' && part.name !== undefined) {
    return [callEntry(part.id, part.name, part.arguments ?? part.args)];
  }
  if (part.type !== 'tool_call_response') return undefined;
  const response = 'response' in part ? part.response : part.result;
  // Microsoft's Agent Framework records its own envelope around the result.
  const envelope = objectAt(decoded(response));
  const output = envelope.type === 'function_result' ? envelope.result : response;
  return [resultEntry(part.id, part.name, output)];
}
