import { parseRounded, tryParseJson } from '../json/parse.ts';
import { ExactNumber, getOwn, isJsonObject } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { commitPacket } from './commit-packet.ts';
import { invalidInput, SdkError } from './sdk-error.ts';
import type { SdkErrorCode } from './sdk-error.ts';
import type { Parameter, ProfileTool } from './tool.ts';

/** The release of the `configure` package whose `executeTool` this file foretells. */
export const SDK_VERSION = '1.7.4';

export type SdkOutcome = SdkRequest | SdkThrow;

export interface SdkRequest {
  kind: 'sends';
  /** The JSON text of the query or the body, less the ids that the SDK adds. */
  sent: string;
  changes: SdkChange[];
}

/** A value that the SDK does not send as it was given. */
export interface SdkChange {
  name: string;
  /** JSON text; absent when the value is dropped. */
  sent?: string;
}

export interface SdkThrow {
  kind: 'throws';
  code: SdkErrorCode;
  reason: string;
  param?: string;
}

type Value = JsonValue | undefined;

/** What the real SDK does with the model's raw arguments, for a linked user. */
export function foretell(tool: ProfileTool, text: string): SdkOutcome {
  try {
    const given = argumentsOf(text);
    const sent = sentValues(tool, given);
    const onWire = Object.entries(sent).map(([name, value]) => [
      tool.parameters[name]?.wireName ?? name,
      value,
    ]);
    return {
      kind: 'sends',
      sent: JSON.stringify(Object.fromEntries(onWire)),
      changes: changesOf(tool, given, sent, tryParseJson(text)),
    };
  } catch (error) {
    if (error instanceof SdkError)
      return { kind: 'throws', code: error.code, reason: error.message, param: error.param };
    // Making text of `{"toString": 1}`, or of a list nested too deep, fails here as it does there.
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    return { kind: 'throws', code: 'TypeError', reason: 'A value cannot be turned into text.' };
  }
}

function argumentsOf(text: string): JsonObject {
  const value = parseRounded(text);
  if (value === undefined)
    throw invalidInput(text.trim() ? 'The arguments are not JSON.' : 'Empty text is not JSON.');
  if (value === null) throw new SdkError('TypeError', 'The arguments are null.');
  return isJsonObject(value) ? value : {};
}

function sentValues(tool: ProfileTool, given: JsonObject): JsonObject {
  const sent: JsonObject = {};
  for (const [name, parameter] of Object.entries(tool.parameters))
    sent[name] = sentValue(name, parameter, getOwn(given, name), tool.method === 'GET');

  if (tool.name === 'profile_commit') return { ...sent, ...commitPacket(given) };
  if (tool.name === 'profile_forget') checkOneSelector(sent);
  if (tool.name === 'file_write' && asText(sent.path).includes('../'))
    throw invalidInput('A path to write must not hold "../".', 'path');
  return sent;
}

export function checkOneSelector({ id, match, import_id, scope }: JsonObject): void {
  if ([id, match, import_id, scope].filter((value) => asText(value).trim()).length !== 1)
    throw invalidInput('Forgetting takes exactly one of id, match, import_id and scope.');
}

function sentValue(name: string, parameter: Parameter, value: Value, inQuery: boolean): Value {
  const { sdk, schema, fallback } = parameter;
  switch (sdk) {
    case 'text':
      return asText(value);
    case 'filled':
      if (!asText(value).trim()) throw invalidInput(`${name} is missing or blank.`, name);
      return asText(value);
    case 'unchecked':
      if (inQuery) return value ? asText(value) : fallback;
      return fallback === undefined ? value : value || fallback;
    case 'string':
      return typeof value === 'string' && value ? value : undefined;
    case 'number':
      return typeof value === 'number' ? value : undefined;
    case 'boolean':
      return typeof value === 'boolean' ? value : looseBoolean(value);
    case 'choice':
      return schema.enum?.find((one) => one === value);
    case 'joined':
      if (Array.isArray(value)) return asText(value);
      if (value) throw new SdkError('TypeError', `${name} is not a list.`, name);
      return undefined;
    case 'strings':
      return itemsOf(name, value, (item) => typeof item === 'string');
    case 'rows':
      return itemsOf(name, value, Array.isArray);
    case 'packet':
    case 'ignored':
      return undefined;
  }
}

function asText(value: Value): string {
  // oxlint-disable-next-line typescript/no-base-to-string -- "[object Object]" is what the SDK sends
  return value ? String(value) : '';
}

function looseBoolean(value: Value): boolean | undefined {
  if (typeof value !== 'string') return undefined;
  if (/^(true|1|yes)$/i.test(value.trim())) return true;
  return /^(false|0|no)$/i.test(value.trim()) ? false : undefined;
}

function itemsOf(name: string, value: Value, isKept: (item: JsonValue) => boolean): JsonValue[] {
  const items = Array.isArray(value) ? value.filter(isKept) : [];
  if (items.length === 0) throw invalidInput(`${name} has no item of the right type.`, name);
  return items;
}

function changesOf(
  { parameters }: ProfileTool,
  given: JsonObject,
  sent: JsonObject,
  exact: Value,
): SdkChange[] {
  return [...new Set([...Object.keys(given), ...Object.keys(sent)])].flatMap((name) => {
    const [before, after] = [getOwn(given, name), getOwn(sent, name)];
    const change = { name, sent: after === undefined ? undefined : JSON.stringify(after) };
    if (isNothing(before)) return after === '' && (before ?? null) === null ? change : [];
    const isSame =
      parameters[name]?.sdk === 'joined' ? after !== undefined : isEqual(before, after);
    return isSame && !(isJsonObject(exact) && losesDigits(getOwn(exact, name))) ? [] : change;
  });
}

function isNothing(value: Value): boolean {
  return Array.isArray(value) ? value.length === 0 : (value ?? '') === '';
}

function isEqual(a: Value, b: Value): boolean {
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  const [left, right] = [a as JsonObject, b as JsonObject];
  return Object.keys({ ...left, ...right }).every((key) => isEqual(left[key], right[key]));
}

/** The SDK reads numbers as doubles. `19.90` is only respelt by that. */
function losesDigits(value: Value): boolean {
  if (value instanceof ExactNumber) {
    const digitsOf = (text: string): string => text.replace(/e.*|\D/gi, '').replace(/^0+|0+$/g, '');
    return digitsOf(value.text) !== digitsOf(String(Number(value.text)));
  }
  return typeof value === 'object' && value !== null && Object.values(value).some(losesDigits);
}
