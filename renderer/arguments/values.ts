import { resolveType } from '../../app/contract/data-type.ts';
import type { DataType, ResolvedType, TypeTable, UnionType } from '../../app/contract/data-type.ts';
import { tryParseJson } from '../../app/json/parse.ts';
import { getOwn, isJsonNumber, isJsonObject, numberText, setOwn } from '../../app/json/value.ts';
import type { JsonObject, JsonValue } from '../../app/json/value.ts';

export type Entry = [key: string, value: JsonValue | undefined];

export function objectFrom(entries: Entry[]): JsonObject {
  const object: JsonObject = {};
  for (const [key, value] of entries) if (value !== undefined) setOwn(object, key, value);
  return object;
}

/** A copy with one key set, or without it when `value` is undefined. */
export function withKey(object: JsonObject, key: string, value: JsonValue | undefined): JsonObject {
  const entries = new Map(Object.entries(object));
  return objectFrom([...entries.set(key, value)]);
}

/** What a box shows. */
export function textOf(value: JsonValue | undefined): string {
  if (isJsonNumber(value)) return numberText(value);
  return typeof value === 'string' ? value : '';
}

/** Text that is no JSON number stays text, for the engine to judge as it would a model's. */
export function numberOrText(text: string): JsonValue {
  const value = text === text.trim() ? tryParseJson(text) : undefined;
  return isJsonNumber(value) ? value : text;
}

/** The value that a new element, or a newly chosen option of a union, starts from. */
export function blankOf(declared: DataType, types: TypeTable, discriminator?: string): JsonValue {
  const type = resolveType(declared, types);
  switch (type.kind) {
    case 'object': {
      const tag = type.properties.find(({ name }) => name === discriminator);
      return objectFrom(tag ? [[tag.name, blankOf(tag.type, types)]] : []);
    }
    case 'union': {
      const [first] = optionsOf(type, types);
      return first ? blankOf(first, types, type.discriminator) : null;
    }
    case 'enum':
      return type.values[0] ?? '';
    default:
      return {
        map: {},
        list: [],
        boolean: false,
        integer: 0,
        decimal: 0,
        null: null,
        string: '',
        any: '',
      }[type.kind];
  }
}

/** A union's options, with those of the unions within it. */
export function optionsOf(union: UnionType, types: TypeTable): ResolvedType[] {
  const options = new Set<ResolvedType>();
  const waiting = new Set(union.options);
  for (const declared of waiting) {
    const type = resolveType(declared, types);
    if (type.kind !== 'union') options.add(type);
    else for (const inner of type.options) waiting.add(inner);
  }
  return [...options];
}

/** Whether the control for `type` can show the value. */
export function fits(value: JsonValue, type: ResolvedType): boolean {
  switch (type.kind) {
    case 'object':
    case 'map':
      return isJsonObject(value);
    case 'list':
      return Array.isArray(value);
    case 'boolean':
      return typeof value === 'boolean';
    case 'enum':
      return type.values.some((one) => one === value);
    case 'string':
    case 'integer':
    case 'decimal':
      return typeof value === 'string' || isJsonNumber(value);
    default:
      return type.kind === 'union';
  }
}

/** How well a value suits one option of a union; negative when it cannot be that option. */
export function likeness(value: JsonValue, option: ResolvedType, types: TypeTable): number {
  if (!fits(value, option)) return -1;
  if (option.kind !== 'object' || !isJsonObject(value)) {
    return Number((typeof value === 'string') === ['string', 'enum'].includes(option.kind));
  }
  const given = option.properties.filter(({ name }) => getOwn(value, name) !== undefined);
  const contradicts = given.some(({ name, type }) => {
    const tag = resolveType(type, types);
    return tag.kind === 'enum' && tag.values.length === 1 && tag.values[0] !== value[name];
  });
  return contradicts ? -1 : given.length;
}
