import type { JsonObject } from '../../json/value.ts';
import { callPiece, END, END_OF_TEXT, textPiece } from '../assembly/stream.ts';
import type { Piece } from '../assembly/stream.ts';
import { callEntry, labelOf, objectAt, resultEntry } from '../entries.ts';
import type { Entry } from '../entries.ts';

/** Items pair on `call_id`, not `id`. The Agents SDK for JavaScript spells it `callId`. */
export function readResponsesItem(item: JsonObject): Entry[] | undefined {
  const id = item.call_id ?? item.callId;
  switch (item.type) {
    case 'function_call':
    case 'custom_tool_call':
      return [callEntry(id, item.name, item.arguments ?? item.input)];
    case 'function_call_output':
    case 'custom_tool_call_output':
      return [resultEntry(id, item.name, item.output)];
    case 'function_call_result':
      return [resultEntry(id, item.name, objectAt(item.output).text ?? item.output)];
    // Gemini's Interactions API answers its `function_call` so.
    case 'function_result':
      return [resultEntry(id, item.name, item.result, item.is_error === true)];
    case 'mcp_call':
      return [
        callEntry(item.id, item.name, item.arguments),
        resultEntry(item.id, item.name, item.error ?? item.output, Boolean(item.error)),
      ];
    default:
      return undefined;
  }
}

export function readResponsesChunk(chunk: JsonObject): Piece[] | undefined {
  if (!labelOf(chunk.type)?.startsWith('response.')) return undefined;
  const slot = chunk.output_index;
  switch (chunk.type) {
    case 'response.created':
      return [END];
    case 'response.output_text.delta':
      return [textPiece(chunk.delta)];
    case 'response.output_text.done':
      return [END_OF_TEXT];
    case 'response.function_call_arguments.delta':
    case 'response.custom_tool_call_input.delta':
      return [callPiece(slot, { more: chunk.delta })];
    case 'response.output_item.added':
    case 'response.output_item.done': {
      const [call, result] = readResponsesItem(objectAt(chunk.item)) ?? [];
      if (call?.kind !== 'call') return [];
      const fields = { id: call.id, name: call.name };
      if (chunk.type === 'response.output_item.added') return [callPiece(slot, fields)];
      const done = callPiece(slot, { ...fields, whole: call.arguments });
      return result?.kind === 'result' ? [done, result] : [done];
    }
    default:
      return [];
  }
}
