import { applyEdits, format } from 'jsonc-parser';
import { resolveType } from '../../app/contract/data-type.ts';
import type { DataType, TypeTable } from '../../app/contract/data-type.ts';
import { isPlainProfileCall } from '../../app/conversation/formats/bare-call.ts';
import { ARGUMENT_LIMITS, JsonError, parseJson, tryParseJson } from '../../app/json/parse.ts';
import { isJsonObject, stringifyJson } from '../../app/json/value.ts';
import type { JsonValue } from '../../app/json/value.ts';
import { objectFrom, optionsOf } from './values.ts';

export interface TypedText {
  type: DataType;
  types: TypeTable;
  text: string;
}

export interface PastedCall {
  name: string;
  /** The arguments as JSON text. */
  text: string;
}

export function readArguments(text: string): { value: JsonValue } | { error: string } {
  try {
    return { value: text.trim() === '' ? {} : parseJson(text, ARGUMENT_LIMITS) };
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    return { error: `Not JSON at line ${error.line}, column ${error.column}: ${error.message}.` };
  }
}

/** The arguments within a whole call. A tool's own `name` and `input` properties are not taken for one. */
export function unwrapCall({ type, types, text }: TypedText): PastedCall | undefined {
  const pasted = tryParseJson(text);
  if (!isJsonObject(pasted)) return undefined;
  const root = resolveType(type, types);
  const declared = root.kind === 'object' ? root.properties.map(({ name }) => name) : [];
  if (Object.keys(pasted).every((key) => declared.includes(key))) return undefined;

  const call = isJsonObject(pasted.function) ? pasted.function : pasted;
  const given = call.arguments ?? call.input ?? (isPlainProfileCall(call) ? {} : undefined);
  if (typeof call.name !== 'string' || given === undefined) return undefined;
  return { name: call.name, text: typeof given === 'string' ? given : stringifyJson(given) };
}

/** The text as the raw view shows it: laid out, with a stand-in for each secret. */
export interface RawView {
  shown: string;
  /** JSON text, by the JSON text of its stand-in. */
  secrets: Map<string, string>;
}

export function rawViewOf({ type, types, text }: TypedText): RawView {
  const secrets = new Map<string, string>();
  const read = readArguments(text);
  if ('error' in read) return { shown: text, secrets };

  const masked = stringifyJson(
    mapSecrets(read.value, [type], types, (secret) => {
      const standIn = `(secret ${secrets.size + 1})`;
      secrets.set(JSON.stringify(standIn), stringifyJson(secret));
      return standIn;
    }),
  );
  const edits = format(masked, undefined, { insertSpaces: true, tabSize: 2, eol: '\n' });
  return { shown: applyEdits(masked, edits), secrets };
}

/** Text that is not JSON keeps its stand-ins, since it could not be masked again. */
export function textOfRawView({ shown, secrets }: RawView): string {
  if ('error' in readArguments(shown)) return shown;
  return shown.replaceAll(/"\(secret \d+\)"/g, (standIn) => secrets.get(standIn) ?? standIn);
}

function mapSecrets(
  value: JsonValue,
  candidates: DataType[],
  types: TypeTable,
  replace: (secret: JsonValue) => JsonValue,
): JsonValue {
  const options = optionsOf({ kind: 'union', label: '', options: candidates }, types);
  if (Array.isArray(value)) {
    const items = options.flatMap((type) => (type.kind === 'list' ? type.item : []));
    return value.map((item) => mapSecrets(item, items, types, replace));
  }
  if (!isJsonObject(value)) return value;

  const declared = options.flatMap((type) => (type.kind === 'object' ? type.properties : []));
  const mapValues = options.flatMap((type) => (type.kind === 'map' ? type.value : []));
  return objectFrom(
    Object.entries(value).map(([key, inner = null]) => {
      const named = declared.filter(({ name, aliases }) => name === key || aliases?.includes(key));
      if (named.some(({ secret }) => secret) && inner) return [key, replace(inner)];
      const inners = [...mapValues, ...named.map(({ type }) => type)];
      return [key, mapSecrets(inner, inners, types, replace)];
    }),
  );
}
