import { nearestName } from '../../contract/nearest.ts';
import { isJsonNumber, isJsonObject, numberText, stringifyJson } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { ValueError } from '../source/document.ts';
import type { ValuePath } from '../source/document.ts';

/** Reads one value of a scenario, or throws a `ValueError` that says what it should be. */
export type Field<Value> = (value: JsonValue, path: ValuePath) => Value;

type Shape = Record<string, Field<unknown>>;
type ValuesOf<Fields extends Shape> = { [Key in keyof Fields]?: ReturnType<Fields[Key]> };

export const text: Field<string> = (value, path) => {
  if (typeof value === 'string') return value;
  if (isJsonNumber(value)) return numberText(value);
  throw wrongType('text', value, path);
};

export const flag: Field<boolean> = (value, path) => {
  if (typeof value === 'boolean') return value;
  throw wrongType('true or false', value, path);
};

export const count: Field<number> = (value, path) => {
  if (typeof value === 'number' && Number.isSafeInteger(value) && value >= 0) return value;
  throw wrongType('a whole number, 0 or more', value, path);
};

/** Any value, as JSON text. */
export const json: Field<string> = (value) => stringifyJson(value);

/** A value as JSON text, or text as it is. */
export const jsonOrText: Field<string> = (value) =>
  typeof value === 'string' ? value : stringifyJson(value);

export const anyObject: Field<JsonObject> = (value, path) => {
  if (isJsonObject(value)) return value;
  throw wrongType('keys with values', value, path);
};

export function oneOf<const Choice extends string>(...choices: Choice[]): Field<Choice> {
  return (value, path) => {
    const choice = choices.find((candidate) => candidate === value);
    if (choice === undefined) throw wrongType(`one of ${choices.join(', ')}`, value, path);
    return choice;
  };
}

export function listOf<Item>(item: Field<Item>): Field<Item[]> {
  return (value, path) => {
    if (!Array.isArray(value)) throw wrongType('a list', value, path);
    return value.map((member, index) => item(member, [...path, index]));
  };
}

/** Only the keys of `shape` are allowed. A key left empty counts as absent, unless it holds `json`. */
export function objectOf<Fields extends Shape>(shape: Fields): Field<ValuesOf<Fields>> {
  const fields = new Map(Object.entries(shape));
  return (value, path) => {
    const read: Record<string, unknown> = {};
    for (const [key, member] of Object.entries(anyObject(value, path))) {
      if (member === undefined) continue;
      const field = fields.get(key);
      if (!field) throw unknownKey(key, [...fields.keys()], path);
      if (member !== null || field === json) read[key] = field(member, [...path, key]);
    }
    return read as ValuesOf<Fields>;
  };
}

export function required<Value>(value: Value | undefined, key: string, path: ValuePath): Value {
  if (value === undefined) throw new ValueError(`"${key}" needs a value.`, [...path, key]);
  return value;
}

export function unknownKey(key: string, known: string[], path: ValuePath): ValueError {
  const nearest = nearestName(key, known);
  const advice = nearest ? `Did you mean "${nearest}"?` : `The keys here are ${known.join(', ')}.`;
  return new ValueError(`Unknown key "${key}". ${advice}`, [...path, key]);
}

function wrongType(expected: string, value: JsonValue, path: ValuePath): ValueError {
  const key = path.findLast((step) => typeof step === 'string') ?? 'scenario';
  const subject = typeof path.at(-1) === 'number' ? `Each item of "${key}"` : `"${key}"`;
  return new ValueError(`${subject} must be ${expected}, not ${describe(value)}.`, path);
}

function describe(value: JsonValue): string {
  if (Array.isArray(value)) return 'a list';
  return isJsonObject(value) ? 'keys with values' : stringifyJson(value).slice(0, 60);
}
