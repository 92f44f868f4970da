import { childPointer, pointerKeys } from '../json/pointer.ts';
import { getOwn, isJsonObject } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';

/** Keywords whose value is a schema or a list of schemas. */
const SCHEMA_KEYWORDS = new Set([
  'additionalProperties',
  'unevaluatedProperties',
  'propertyNames',
  'items',
  'prefixItems',
  'additionalItems',
  'unevaluatedItems',
  'contains',
  'allOf',
  'anyOf',
  'oneOf',
  'not',
  'if',
  'then',
  'else',
]);

/** Keywords whose value holds schemas by name. */
const SCHEMA_MAP_KEYWORDS = new Set([
  'properties',
  'patternProperties',
  'dependentSchemas',
  '$defs',
  'definitions',
]);

export function holdsSchemas(keyword: string): boolean {
  return SCHEMA_KEYWORDS.has(keyword) || SCHEMA_MAP_KEYWORDS.has(keyword);
}

/** A copy of `schema` with each direct subschema replaced. Boolean schemas stay as they are. */
export function mapSubschemas(
  schema: JsonObject,
  pointer: string,
  replace: (subschema: JsonObject, pointer: string) => JsonValue,
): JsonObject {
  function mapSchemas(value: JsonValue, at: string): JsonValue {
    if (Array.isArray(value)) return value.map((item, index) => mapSchemas(item, `${at}/${index}`));
    return isJsonObject(value) ? replace(value, at) : value;
  }
  return mapMembers(schema, (value, keyword) => {
    const at = `${pointer}/${keyword}`;
    if (SCHEMA_KEYWORDS.has(keyword)) return mapSchemas(value, at);
    if (!SCHEMA_MAP_KEYWORDS.has(keyword) || !isJsonObject(value)) return value;
    return mapMembers(value, (member, name) => mapSchemas(member, childPointer(at, name)));
  });
}

/** Rewrites every schema of a document, each before its subschemas. */
export function rewriteSchema(
  schema: JsonObject,
  rewrite: (schema: JsonObject, pointer: string) => JsonObject,
  pointer = '',
): JsonObject {
  return mapSubschemas(rewrite(schema, pointer), pointer, (subschema, at) =>
    rewriteSchema(subschema, rewrite, at),
  );
}

/** Every schema of a document, the root first. */
export function schemasIn(root: JsonObject): { schema: JsonObject; pointer: string }[] {
  const found: { schema: JsonObject; pointer: string }[] = [];
  function visit(value: JsonValue | undefined, pointer: string): void {
    if (Array.isArray(value)) value.forEach((item, index) => visit(item, `${pointer}/${index}`));
    if (!isJsonObject(value)) return;
    found.push({ schema: value, pointer });
    for (const keyword of Object.keys(value)) {
      if (SCHEMA_KEYWORDS.has(keyword)) visit(value[keyword], `${pointer}/${keyword}`);
      if (!SCHEMA_MAP_KEYWORDS.has(keyword)) continue;
      for (const [name, member] of membersOf(value[keyword]))
        visit(member, childPointer(`${pointer}/${keyword}`, name));
    }
  }
  visit(root, '');
  return found;
}

export function mapMembers(
  object: JsonObject,
  replace: (value: JsonValue, key: string) => JsonValue,
): JsonObject {
  return Object.fromEntries(membersOf(object).map(([key, value]) => [key, replace(value, key)]));
}

/** The members of an object; none for any other value. */
export function membersOf(value: JsonValue | undefined): [string, JsonValue][] {
  if (!isJsonObject(value)) return [];
  return Object.entries(value).filter(
    (member): member is [string, JsonValue] => member[1] !== undefined,
  );
}

/** The elements of a list; none for any other value. */
export function elementsOf(value: JsonValue | undefined): JsonValue[] {
  return Array.isArray(value) ? value : [];
}

export function without(schema: JsonObject, ...keywords: string[]): JsonObject {
  return Object.fromEntries(membersOf(schema).filter(([keyword]) => !keywords.includes(keyword)));
}

/** The types that a schema's `type` names. */
export function typeNamesOf({ type }: JsonObject): string[] {
  return [type].flat().filter((name) => typeof name === 'string');
}

export function valueAt(root: JsonValue, pointer: string): JsonValue | undefined {
  let value: JsonValue | undefined = root;
  for (const key of pointerKeys(pointer)) {
    value = isJsonObject(value) ? getOwn(value, key) : elementsOf(value)[Number(key)];
  }
  return value;
}
