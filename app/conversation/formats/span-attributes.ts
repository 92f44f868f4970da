import { getOwn, isJsonObject, numberFromText } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { dig, labelOf, listAt, objectAt, objectsAt } from '../entries.ts';
import type { Maybe } from '../entries.ts';

/** Looks up a dotted name, whether the span holds it flat, spread over indexed keys, or nested. */
export type Attributes = (name: string) => Maybe;

export function attributesOf(source: Maybe): Attributes {
  const flat = flatAttributes(source);
  const entries = Object.entries(flat);
  return (name) => {
    const own = getOwn(flat, name);
    if (own !== undefined) return own ?? undefined;
    const prefix = `${name}.`;
    const spread = entries.filter(([key]) => key.startsWith(prefix));
    if (spread.length === 0) return dig(flat, ...name.split('.')) ?? undefined;
    return nest(spread.map(([key, value]) => [key.slice(prefix.length), value]));
  };
}

/** OTLP and Jaeger list attributes as `{key, value}`. */
export function flatAttributes(source: Maybe): JsonObject {
  if (!Array.isArray(source)) return objectAt(source);
  return Object.fromEntries(
    objectsAt(source).map(({ key, value }) => [labelOf(key), plainValue(value)]),
  );
}

/** OTLP tags each value with its type. */
function plainValue(value: Maybe): JsonValue {
  if (!isJsonObject(value)) return value ?? null;
  const [tag = '', inner = null] = Object.entries(value)[0] ?? [];
  if (tag.startsWith('array')) return listAt(dig(inner, 'values')).map(plainValue);
  if (tag.startsWith('kvlist')) return flatAttributes(listAt(dig(inner, 'values')));
  const isInteger =
    tag.startsWith('int') && typeof inner === 'string' && /^-?(?:0|[1-9]\d*)$/.test(inner);
  return isInteger ? numberFromText(inner) : inner;
}

const MAX_KEY_PARTS = 16;

/** `0.role`, `0.content`, `1.role` as a list of objects. The values themselves stay untouched. */
export function nest(entries: [string, Maybe][]): Maybe {
  return nestPaths(
    entries.map(([name, value]) => ({ path: name.split('.', MAX_KEY_PARTS), value })),
  );
}

function nestPaths(leaves: { path: string[]; value: Maybe }[]): Maybe {
  const groups = new Map<string, typeof leaves>();
  for (const {
    path: [key, ...path],
    value,
  } of leaves) {
    if (key === undefined) return value;
    groups.getOrInsert(key, []).push({ path, value });
  }
  const members = [...groups].map(([key, group]) => [key, nestPaths(group) ?? null] as const);
  if (!members.every(([key]) => /^\d+$/.test(key))) return Object.fromEntries(members);
  return members.sort(([a], [b]) => Number(a) - Number(b)).map(([, member]) => member);
}
