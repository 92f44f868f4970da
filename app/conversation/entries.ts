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
}

/** One conversation as a format's reader found it. */
export interface Recording {
  id?: string;
  entries: Entry[];
  tools?: JsonValue[];
  startsMidway?: boolean;
}

/** A key that the recording may lack. */
export type Maybe = JsonValue | undefined;

export function callEntry(id: Maybe, name: Maybe, input: Maybe): CallEntry {
  const text = typeof input === 'string' ? input : stringifyJson(input ?? {});
  return { kind: 'call', id: labelOf(id), name: labelOf(name) ?? '', arguments: text };
}

export function resultEntry(id: Maybe, name: Maybe, output: Maybe, isError = false): ResultEntry {
  const result = resultOf(output);
  if (isError) result.kind = 'error';
  return { kind: 'result', id: labelOf(id), name: labelOf(name), result };
}

function resultOf(output: Maybe): CallResult {
  if (typeof output === 'string') return { kind: 'text', text: output };
  if (output === undefined) return { kind: 'text', text: '' };
  if (!Array.isArray(output) || output.length === 0 || !output.every(isContentBlock)) {
    return { kind: 'json', text: stringifyJson(output) };
  }
  const texts = output.flatMap((block) => (typeof block.text === 'string' ? block.text : []));
  return { kind: 'text', text: texts.join('\n') };
}

const BLOCK_TYPE = /^(?:input_|output_)?(?:text|image|image_url|file|document)$/;
const BLOCK_BODIES = ['text', 'source', 'image_url', 'file_id', 'file_data', 'mimeType'];

/** Tells a provider's wrapping of a result from a list that the tool itself returned. */
function isContentBlock(value: JsonValue): value is JsonObject {
  return (
    isJsonObject(value) &&
    BLOCK_TYPE.test(labelOf(value.type) ?? '') &&
    !('id' in value) &&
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
