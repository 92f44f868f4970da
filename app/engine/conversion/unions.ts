import { resolveType } from '../../contract/data-type.ts';
import type { DataType, ResolvedType, TypeTable, UnionType } from '../../contract/data-type.ts';
import { childPointer } from '../../json/pointer.ts';
import { getOwn, isJsonObject, stringifyJson } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { describe, quote } from '../wording.ts';
import { convertScalar } from './scalars.ts';
import { addLeaf, newWalk, refuse } from './walk.ts';
import type { Convert, Place, Walk } from './walk.ts';

interface Attempt {
  value: JsonValue | undefined;
  walk: Walk;
}

/** Takes the first option that fits as sent, else the one value that conversion leads to. */
export function convertUnion(
  sent: JsonValue,
  type: UnionType,
  place: Place,
  walk: Walk,
  convert: Convert,
): JsonValue | undefined {
  const options = optionsFor(sent, type, walk.types);
  if (options.length === 0 && type.discriminator !== undefined && isJsonObject(sent)) {
    return refuseTag(sent, type, type.discriminator, place, walk, convert);
  }
  const attempts: Attempt[] = [];
  for (const option of options) {
    const attempt = attemptOption(sent, option, place, walk, convert);
    if (attempt.value !== undefined && !wasConverted(attempt)) return adopt(attempt, walk);
    attempts.push(attempt);
  }

  const fitting = attempts.filter(({ value }) => value !== undefined);
  const readings = new Set(fitting.map(({ value = null }) => stringifyJson(value)));
  const best = readings.size === 0 ? nearestMiss(attempts, place) : fitting[0];
  if (best && readings.size <= 1) return adopt(best, walk);
  const fault = best ? 'which could be read in more than one way' : 'which is none of them';
  const labels = type.options.map(({ label }) => label).join(' or ');
  refuse(walk, place, 'wrong_type', `Expected ${labels}, but got ${describe(sent)}, ${fault}.`);
  addLeaf(walk, place, sent, type);
  return undefined;
}

/** The options that a value may be, with nested unions flattened and other tags ruled out. */
export function optionsFor(value: JsonValue, union: UnionType, types: TypeTable): DataType[] {
  const options = flatten(union, types, new Set());
  const { discriminator } = union;
  if (discriminator === undefined || !isJsonObject(value)) return options;
  const tag = getOwn(value, discriminator) ?? null;
  return options.filter((option) => {
    const tagType = tagTypeOf(option, discriminator, types);
    return tagType?.kind !== 'enum' || 'value' in convertScalar(tag, tagType);
  });
}

function flatten(union: UnionType, types: TypeTable, seen: Set<DataType[]>): DataType[] {
  if (seen.has(union.options)) return [];
  seen.add(union.options);
  return union.options.flatMap((option) => {
    const type = resolveType(option, types);
    const isPlainUnion = type.kind === 'union' && (!type.constraints || seen.has(type.options));
    return isPlainUnion ? flatten(type, types, seen) : [option];
  });
}

function tagTypeOf(
  option: DataType,
  discriminator: string,
  types: TypeTable,
): ResolvedType | undefined {
  const type = resolveType(option, types);
  const tag = type.kind === 'object' && type.properties.find(({ name }) => name === discriminator);
  return tag ? resolveType(tag.type, types) : undefined;
}

function refuseTag(
  sent: JsonObject,
  union: UnionType,
  discriminator: string,
  place: Place,
  walk: Walk,
  convert: Convert,
): undefined {
  const values = flatten(union, walk.types, new Set()).flatMap((option) => {
    const type = tagTypeOf(option, discriminator, walk.types);
    return type?.kind === 'enum' ? type.values : [];
  });
  const type: DataType = { kind: 'enum', label: union.label, values };
  const at = { ...place, path: childPointer(place.path, discriminator), name: discriminator };
  const tag = getOwn(sent, discriminator) ?? null;
  if (tag === null) {
    refuse(
      walk,
      at,
      'missing_argument',
      `${quote(discriminator)} is required: one of ${values.map(quote).join(', ')}.`,
    );
    addLeaf(walk, at, undefined, type);
  } else {
    convert(tag, type, at, walk);
  }
}

// Each option walks the whole value, so without this a recursive union takes exponential time.
const attemptsByValue = new WeakMap<object, Map<DataType, Attempt>>();

function attemptOption(
  sent: JsonValue,
  option: DataType,
  place: Place,
  outer: Walk,
  convert: Convert,
): Attempt {
  const isContainer = Array.isArray(sent) || isJsonObject(sent);
  const earlier = (isContainer && attemptsByValue.get(sent)) || new Map<DataType, Attempt>();
  let attempt = earlier.get(option);
  if (!attempt) {
    const walk = newWalk(outer.types, outer.nullIsValue);
    attempt = { value: convert(sent, option, place, walk), walk };
    if (isContainer) attemptsByValue.set(sent, earlier.set(option, attempt));
  }
  return attempt;
}

function wasConverted({ walk }: Attempt): boolean {
  return walk.findings.some(({ code }) => code === 'converted');
}

/** Of the options that have the value's kind, the one with the fewest faults explains it best. */
function nearestMiss(attempts: Attempt[], place: Place): Attempt | undefined {
  const sameKind = attempts.filter(
    ({ walk }) =>
      !walk.findings.some(({ code, path }) => code === 'wrong_type' && path === place.path),
  );
  if (attempts.length === 1) return attempts[0];
  return sameKind.toSorted((a, b) => a.walk.findings.length - b.walk.findings.length)[0];
}

function adopt(attempt: Attempt, walk: Walk): JsonValue | undefined {
  for (const finding of attempt.walk.findings) walk.findings.push(finding);
  for (const leaf of attempt.walk.leaves) walk.leaves.push(leaf);
  for (const check of attempt.walk.checks) walk.checks.push(check);
  return attempt.value;
}
