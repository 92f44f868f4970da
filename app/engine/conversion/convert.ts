import { resolveType } from '../../contract/data-type.ts';
import type {
  AnyType,
  DataType,
  ListType,
  MapType,
  ObjectType,
  ResolvedType,
} from '../../contract/data-type.ts';
import { ARGUMENT_LIMITS, tryParseJson } from '../../json/parse.ts';
import { childPointer } from '../../json/pointer.ts';
import { isJsonNumber, isJsonObject, numberText, setOwn, stringifyJson } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import { isSecretReference } from '../secret-reference.ts';
import { describe, didYouMean, quote } from '../wording.ts';
import { breachesOf } from './constraints.ts';
import { convertObject } from './objects.ts';
import { convertScalar } from './scalars.ts';
import type { ScalarType } from './scalars.ts';
import { convertUnion } from './unions.ts';
import { acceptsNull, addLeaf, invalidate, refuse, warn } from './walk.ts';
import type { Place, Walk } from './walk.ts';

export const ANYTHING: AnyType = { kind: 'any', label: 'any' };

/** Converts a value to its declared type, and notes every fault on the walk, not only the first. */
export function convert(
  value: JsonValue,
  declared: DataType,
  place: Place,
  walk: Walk,
): JsonValue | undefined {
  const type = resolveType(declared, walk.types);
  const isReference = place.isSecret && isSecretReference(value);
  const standsAsItIs = isReference || (value === null && acceptsNull(type, walk.nullIsValue));
  if (standsAsItIs) addLeaf(walk, place, value, declared, { value, type });
  if (isReference) return value;
  const canonical = standsAsItIs ? value : convertKind(value, declared, type, place, walk);
  return canonical !== undefined && meetsConstraints(canonical, type, place, walk)
    ? canonical
    : undefined;
}

function convertKind(
  value: JsonValue,
  declared: DataType,
  type: ResolvedType,
  place: Place,
  walk: Walk,
): JsonValue | undefined {
  switch (type.kind) {
    case 'any':
      return keepUntyped(value, type, place, walk);
    case 'union':
      return convertUnion(value, type, place, walk, convert);
    case 'list':
    case 'map':
    case 'object':
      return convertContainer(value, declared, type, place, walk);
    default:
      return convertLeaf(value, declared, type, place, walk);
  }
}

function convertLeaf(
  value: JsonValue,
  declared: DataType,
  type: ScalarType,
  place: Place,
  walk: Walk,
): JsonValue | undefined {
  const outcome = convertScalar(value, type);
  if ('expected' in outcome) {
    const { expected, suggestion } = outcome;
    refuse(
      walk,
      place,
      'wrong_type',
      `Expected ${expected}, but got ${describe(value)}.${didYouMean(suggestion)}`,
      suggestion,
    );
    addLeaf(walk, place, value, declared);
    return undefined;
  }
  // A key is text whatever its type, so reading a number or boolean from it is no conversion.
  if (outcome.converted && (!place.isKey || type.kind === 'enum')) {
    warn(walk, place, 'converted', `Converted ${describe(value)} to ${quote(outcome.value)}.`);
  }
  addLeaf(walk, place, value, declared, { value: outcome.value, type });
  return outcome.value;
}

function convertContainer(
  sent: JsonValue,
  declared: DataType,
  type: ListType | MapType | ObjectType,
  place: Place,
  walk: Walk,
): JsonValue | undefined {
  const limits = { ...ARGUMENT_LIMITS, maxDepth: ARGUMENT_LIMITS.maxDepth - place.depth };
  const value = typeof sent === 'string' ? tryParseJson(sent, limits) : sent;
  const expected = type.kind === 'list' ? 'a list' : 'an object';
  const leavesBefore = walk.leaves.length;
  let canonical: JsonValue | undefined;
  if (type.kind === 'list' && Array.isArray(value)) {
    canonical = convertList(value, type, place, walk);
  } else if (type.kind === 'map' && isJsonObject(value)) {
    canonical = convertMap(value, type, place, walk);
  } else if (type.kind === 'object' && isJsonObject(value)) {
    canonical = convertObject(value, type, place, walk, convert);
  } else {
    refuse(walk, place, 'wrong_type', `Expected ${expected}, but got ${describe(sent)}.`);
    addLeaf(walk, place, sent, declared);
    return undefined;
  }
  if (value !== sent)
    warn(walk, place, 'converted', `Decoded ${expected} that was sent as a JSON string.`);
  if (canonical !== undefined && walk.leaves.length === leavesBefore && place.path !== '') {
    addLeaf(walk, place, sent, declared, { value: canonical, type });
  }
  return canonical;
}

function inside(place: Place, key: string | number): Place {
  return { ...place, path: childPointer(place.path, key), depth: place.depth + 1 };
}

function convertList(
  list: JsonValue[],
  type: ListType,
  place: Place,
  walk: Walk,
): JsonValue[] | undefined {
  const items = list.map((item, index) =>
    convert(item, type.leadingItems?.[index] ?? type.item, inside(place, index), walk),
  );
  return items.every((item) => item !== undefined) ? items : undefined;
}

function convertMap(
  map: JsonObject,
  type: MapType,
  place: Place,
  walk: Walk,
): JsonObject | undefined {
  const canonical: JsonObject = {};
  let isWhole = true;
  for (const [sentKey, sent = null] of Object.entries(map)) {
    const entry = inside(place, sentKey);
    const key = convert(sentKey, type.key, { ...entry, isKey: true }, walk);
    const value = convert(sent, type.value, entry, walk);
    const name = typeof key === 'string' ? key : stringifyJson(key ?? null);
    if (key === undefined || value === undefined) {
      isWhole = false;
    } else if (Object.hasOwn(canonical, name)) {
      refuse(walk, entry, 'wrong_type', `Another key also stands for ${quote(name)}.`);
      isWhole = false;
    } else {
      setOwn(canonical, name, value);
    }
  }
  return isWhole ? canonical : undefined;
}

/** Passes the value on unchanged, and still lists its parts so that they are grounded. */
function keepUntyped(value: JsonValue, type: AnyType, place: Place, walk: Walk): JsonValue {
  if (type.unresolved) {
    warn(
      walk,
      place,
      'unchecked',
      `The type ${type.label} was not found, so this value is not checked.`,
    );
  }
  const parts = Array.isArray(value) || isJsonObject(value) ? Object.entries(value) : [];
  for (const [key, part = null] of parts) {
    const name = Array.isArray(value) ? place.name : key;
    keepUntyped(part, ANYTHING, { ...inside(place, key), name }, walk);
  }
  if (parts.length === 0 && (place.path !== '' || !isJsonObject(value))) {
    addLeaf(walk, place, value, type, { value, type: apparentType(value, type) });
  }
  return value;
}

function apparentType(value: JsonValue, type: AnyType): ResolvedType {
  if (typeof value === 'string') return { kind: 'string', label: type.label };
  const isWhole = isJsonNumber(value) && /^-?\d+$/.test(numberText(value));
  return isWhole ? { kind: 'integer', label: type.label } : type;
}

function meetsConstraints(value: JsonValue, type: ResolvedType, place: Place, walk: Walk): boolean {
  let meetsAll = true;
  for (const constraint of type.constraints ?? []) {
    for (const breach of breachesOf(value, constraint)) {
      const path = place.path + breach.path;
      if (constraint.enforced) {
        invalidate(walk, path, breach.message);
        meetsAll = false;
      } else {
        const message = `${breach.message} The hosted engine lets it through, so only the host can refuse it.`;
        walk.findings.push({
          severity: 'warning',
          code: 'unenforced_constraint',
          path,
          message,
          step: 'validators',
        });
      }
    }
  }
  return meetsAll;
}
