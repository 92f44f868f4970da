import { isJsonObject } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { callEntry, objectAt, objectsAt } from '../entries.ts';
import type { CallEntry, Maybe } from '../entries.ts';

/** The calls of an assistant message, in today's field or the older `function_call`. */
export function readToolCalls(message: JsonObject): CallEntry[] {
  const calls = objectsAt(message.tool_calls);
  if (calls.length === 0 && isJsonObject(message.function_call)) calls.push(message.function_call);
  return calls.map(readToolCall);
}

/** `{function: {name, arguments}}`, or the same flat, with `arguments`, `input` or `args`. */
export function readToolCall(call: JsonObject): CallEntry {
  const inner = call.function ?? call.custom;
  const { name, arguments: text, input, args } = isJsonObject(inner) ? inner : call;
  return callEntry(call.id, name, text ?? input ?? args);
}

/** True when every payload is text, so that the native parse can have lost nothing of it. */
export function isPlainChat(value: JsonValue): boolean {
  if (!isJsonObject(value)) return Array.isArray(value) && value.every(isPlainMessage);
  const { messages, ...rest } = value;
  return (
    Array.isArray(messages) &&
    messages.every(isPlainMessage) &&
    Object.values(rest).every((other) => isText(other) || Number.isSafeInteger(other))
  );
}

function isPlainMessage(message: JsonValue): boolean {
  if (!isJsonObject(message) || message.role === undefined) return false;
  for (const key in message) {
    const member = message[key];
    if (isText(member)) continue;
    if (key !== 'tool_calls' || !Array.isArray(member) || !member.every(isPlainCall)) return false;
  }
  return true;
}

function isPlainCall(call: JsonValue): boolean {
  return typeof objectAt(objectAt(call).function).arguments === 'string';
}

function isText(value: Maybe): boolean {
  return typeof value === 'string' || value === null;
}
