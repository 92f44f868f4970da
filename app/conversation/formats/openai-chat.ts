import { isJsonObject } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { callPiece, END, textPiece } from '../assembly/stream.ts';
import type { Piece } from '../assembly/stream.ts';
import { callEntry, decoded, listAt, objectAt, objectsAt } from '../entries.ts';
import type { CallEntry, Maybe } from '../entries.ts';

/** The calls of an assistant message, in today's field or the older `function_call`. */
export function readToolCalls(message: JsonObject): CallEntry[] {
  return callsOf(message).map(readToolCall);
}

/** Koog writes the list of calls as a message's text, under the assistant's role or the tool's. */
export function readCallsInText({
  content,
  role,
  tool_call_id,
  finish_reason,
}: JsonObject): CallEntry[] | undefined {
  const mayHoldCalls = role === 'tool' ? !tool_call_id : finish_reason === 'tool_calls';
  if (!mayHoldCalls) return undefined;
  const calls = objectsAt(decoded(content));
  const areCalls = calls.length > 0 && calls.every((call) => call.type === 'function' && call.id);
  return areCalls ? calls.map(readToolCall) : undefined;
}

function callsOf(message: JsonObject): JsonObject[] {
  const field = decoded(message.tool_calls ?? message.toolCalls);
  const isOneItem = typeof field === 'string' ? /^\s*[[{]/.test(field) : objectAt(field).function;
  const calls = (isOneItem ? [field] : listAt(field))
    .map(decoded)
    // What cannot be read stays a call, with no name, so that it is refused and seen.
    .map((call) => (typeof call === 'string' ? { arguments: call } : call))
    .filter(isJsonObject);
  return calls.length === 0 && isJsonObject(message.function_call)
    ? [message.function_call]
    : calls;
}

/** `{function: {name, arguments}}`, or the same flat, with `arguments`, `input` or `args`. */
export function readToolCall(call: JsonObject): CallEntry {
  const inner = objectAt(call.function ?? call.custom);
  return callEntry(
    call.id ?? call.toolCallId,
    call.name ?? inner.name ?? call.toolName,
    call.arguments ?? call.input ?? call.args ?? inner.arguments ?? inner.input,
  );
}

export function readChatChunk(chunk: JsonObject): Piece[] | undefined {
  const choices = objectsAt(chunk.choices);
  const isChunk = choices.some(({ delta, message }) => delta && !message);
  if (!isChunk)
    return chunk.object === 'chat.completion.chunk' || isFilterNotice(chunk) ? [] : undefined;
  const choice = choices.find(({ index }) => !index);
  const delta = objectAt(choice?.delta);
  const calls = callsOf(delta).map((call) => {
    const { name, arguments: text, input } = objectAt(call.function ?? call.custom ?? call);
    return callPiece(call.index, { id: call.id, name, more: text ?? input });
  });
  return [textPiece(delta.content), ...calls, ...(choice?.finish_reason ? [END] : [])];
}

/** Azure opens a stream with one of these. */
function isFilterNotice(chunk: JsonObject): boolean {
  return chunk.object === '' && Array.isArray(chunk.choices);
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
