import type { DataType, EnumType, StringFormat } from '../contract/data-type.ts';
import { isJsonNumber, isJsonObject, numberText, stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { TYPE_NAMES } from './modernise.ts';
import { annotation } from './parts.ts';
import type { Part } from './parts.ts';
import { typeNamesOf } from './subschemas.ts';

export const STRING_FORMATS: ReadonlyMap<string, StringFormat> = new Map([
  ['date', 'date'],
  ['time', 'offset-time'],
  ['date-time', 'date-time'],
  ['duration', 'iso-duration'],
  ['uuid', 'uuid'],
]);

/** The types that every part allows; undefined when none has a `type`. */
export function allowedTypeNames(parts: Part[]): string[] | undefined {
  const lists = parts.map(({ schema }) => typeNamesOf(schema)).filter((names) => names.length > 0);
  if (lists.length === 0) return undefined;
  const allowed = [...new Set([...lists.flat(), ...TYPE_NAMES])].filter((name) =>
    lists.every((names) => allows(names, name)),
  );
  return allowed.includes('number') ? allowed.filter((name) => name !== 'integer') : allowed;
}

function allows(names: string[], name: string): boolean {
  return names.includes(name) || (name === 'integer' && names.includes('number'));
}

/** The values that every `enum` and `const` allows; undefined when no part has either. */
export function allowedValues(parts: Part[]): JsonValue[] | undefined {
  const [first, ...others] = parts.flatMap(({ schema }) => [
    ...(Array.isArray(schema.enum) ? [schema.enum] : []),
    ...(schema.const === undefined ? [] : [[schema.const]]),
  ]);
  const names = allowedTypeNames(parts);
  const otherTexts = others.map((values) => new Set(values.map(stringifyJson)));
  return first?.filter(
    (value) =>
      (!names || allows(names, typeNameOf(value))) &&
      otherTexts.every((texts) => texts.has(stringifyJson(value))),
  );
}

export function typeNameOf(value: JsonValue): string {
  if (isJsonNumber(value))
    return Number.isInteger(Number(numberText(value))) ? 'integer' : 'number';
  if (Array.isArray(value)) return 'array';
  return value === null ? 'null' : typeof value;
}

/** Undefined when there is no value, or one that an enum of the contract model cannot hold. */
export function enumOf(values: JsonValue[]): EnumType | undefined {
  const constants: EnumType['values'] = [];
  for (const value of values) {
    if (Array.isArray(value) || isJsonObject(value)) return undefined;
    if (value !== null) constants.push(isJsonNumber(value) ? Number(numberText(value)) : value);
  }
  const losesDigits = constants.some(
    (value) => typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER,
  );
  if (constants.length === 0 || losesDigits) return undefined;
  return { kind: 'enum', label: 'enum', values: [...new Set(constants)] };
}

export function scalarOf(typeName: string, parts: Part[]): DataType {
  const written = annotation(parts, 'format') ?? '';
  if (typeName === 'string') {
    const format = STRING_FORMATS.get(written);
    return format
      ? { kind: 'string', label: `string (${written})`, format }
      : { kind: 'string', label: 'string' };
  }
  if (typeName === 'integer') {
    const bits = written === 'int32' ? 32 : written === 'int64' ? 64 : undefined;
    return bits
      ? { kind: 'integer', label: `integer (${written})`, bits }
      : { kind: 'integer', label: 'integer' };
  }
  if (typeName === 'number') return { kind: 'decimal', label: 'number' };
  return typeName === 'boolean'
    ? { kind: 'boolean', label: 'boolean' }
    : { kind: 'null', label: 'null', nullable: true };
}
