import { tryParseJson } from '../json/parse.ts';
import { isJsonNumber, isJsonObject, numberText, stringifyJson } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import type { CallResult, MessageEvent } from './conversation.ts';

/** What a recording says, in its order, before results are paired with their calls. */
export type Entry = MessageEvent | CallEntry | ResultEntry;
export type Role = MessageEvent['kind'];

export interface CallEntry {
  kind: 'call';
  id: string | undefined;
  name: string;
  arguments: string;
}

export interface ResultEntry {
  kind: 'result';
  id: string | undefined;
  name: string | undefined;
  result: CallResult;
  /** Its role was unknown. It is a result only if a call of that name waits for one. */
  isGuess?: boolean;
}

/** A conversation, or one request or reply of it, as a format's reader found it. */
export interface Recording {
  id?: string;
  entries: Entry[];
  /** Tool definitions, each `{ name, description, inputSchema }`. */
  tools: JsonObject[];
  /** The id of an earlier reply or conversation, which the provider kept and this one omits. */
  continues?: string;
}

/** A key that the recording may lack. */
export type Maybe = JsonValue | undefined;

export function emptyRecording(): Recording {
  return { entries: [], tools: [] };
}

export function callEntry(id: Maybe, name: Maybe, input: Maybe): CallEntry {
  const text = typeof input === 'string' ? input : stringifyJson(input ?? {});
  return { kind: 'call', id: labelOf(id), name: labelOf(name) ?? '', arguments: text };
}

export function resultEntry(id: Maybe, name: Maybe, output: Maybe, isError = false): ResultEntry {
  const isWrapped = isMcpResult(output);
  const result = resultOf(isWrapped ? output.content : output);
  if (isError || (isWrapped && output.isError === true)) result.kind = 'error';
  return { kind: 'result', id: labelOf(id), name: labelOf(name), result };
}

function resultOf(output: Maybe): CallResult {
  if (typeof output === 'string') return { kind: 'text', text: output };
  if (output === undefined) return { kind: 'text', text: '' };
  if (!isBlockList(output)) return { kind: 'json', text: stringifyJson(output) };
  const texts = output
    .map((block) =>
      dig(block, 'source', 'type') === 'text' ? dig(block, 'source', 'data') : block.text,
    )
    .filter((text) => typeof text === 'string');
  return { kind: 'text', text: texts.join('\n') };
}

const MCP_RESULT_KEYS = new Set(['content', 'isError', 'structuredContent', '_meta', 'meta']);

function isMcpResult(output: Maybe): output is JsonObject {
  return (
    isJsonObject(output) &&
    isBlockList(output.content) &&
    Object.keys(output).every((key) => MCP_RESULT_KEYS.has(key))
  );
}

function isBlockList(value: Maybe): value is JsonObject[] {
  return Array.isArray(value) && value.length > 0 && value.every(isContentBlock);
}

const BLOCK_TYPE = /^(?:input_|output_)?(?:text|image|image_url|file|document)$/;
const BLOCK_BODIES = ['text', 'source', 'image_url', 'file_id', 'file_data', 'mimeType'];

/** Tells a provider's wrapping of a result from a list that the tool itself returned. */
function isContentBlock(value: JsonValue): value is JsonObject {
  return (
    isJsonObject(value) &&
    BLOCK_TYPE.test(labelOf(value.type) ?? '') &&
    (!('id' in value) || Object.keys(value).length === 3) &&
    BLOCK_BODIES.some((key) => key in value)
  );
}

/** An id or a name. An empty one is none. */
export function labelOf(value: Maybe): string | undefined {
  if (typeof value === 'string') return value || undefined;
  return isJsonNumber(value) ? numberText(value) : undefined;
}

/** The object, or an empty one, so that a reader can follow keys without a check at each. */
export function objectAt(value: Maybe): JsonObject {
  return isJsonObject(value) ? value : {};
}

export function objectsAt(value: Maybe): JsonObject[] {
  return Array.isArray(value) ? value.filter(isJsonObject) : [];
}

export function listAt(value: Maybe): JsonValue[] {
  return Array.isArray(value) ? value : [];
}

/** Follows keys and indexes as far as they go. */
export function dig(value: Maybe, ...path: (string | number)[]): Maybe {
  return path.reduce<Maybe>(
    (inner, step) => (typeof step === 'number' ? listAt(inner)[step] : objectAt(inner)[step]),
    value,
  );
}

/** Traces hold JSON inside strings, at times twice over. Other text stays as it is. */
export function decoded(value: Maybe): Maybe {
  if (typeof value !== 'string' || !/^\s*["[{]/.test(value)) return value;
  const parsed = tryParseJson(value);
  return parsed === undefined ? value : decoded(parsed);
}

export function isModelEntry(entry: Entry): boolean {
  return entry.kind === 'assistant' || entry.kind === 'call';
}
