import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { assertionsOf } from '../../schema/parts.ts';
import { targetOf } from '../../schema/references.ts';
import { elementsOf, membersOf, typeNamesOf } from '../../schema/subschemas.ts';

const UNTYPED = 'a value of any type';

/** What in one schema, its subschemas aside, has no strict form that accepts the same calls. */
export function obstacleIn(
  schema: JsonObject,
  pointer: string,
  root: JsonObject,
): string | undefined {
  if (schema.allOf !== undefined) return '"allOf"';
  if (schema.$ref !== undefined) {
    if (!targetOf(schema, root)) return 'a reference that leads outside the schema';
    return assertionsOf(schema).length > 1 ? 'constraints beside a reference' : undefined;
  }
  const names = typeNamesOf(schema);
  if (elementsOf(schema.anyOf).some((option) => !isJsonObject(option))) return UNTYPED;
  if (names.length === 0) return schema.anyOf === undefined ? UNTYPED : undefined;
  return (
    (names.includes('object') ? obstacleInObject(schema, pointer === '') : undefined) ??
    (names.includes('array') ? obstacleInList(schema) : undefined)
  );
}

function obstacleInObject(schema: JsonObject, isRoot: boolean): string | undefined {
  const { additionalProperties, patternProperties, required, anyOf } = schema;
  const properties = membersOf(schema.properties);
  const mayHoldMore =
    additionalProperties !== false && (!isRoot || additionalProperties !== undefined);
  if (
    isJsonObject(additionalProperties) ||
    patternProperties !== undefined ||
    (properties.length === 0 && mayHoldMore)
  )
    return 'a map';
  const isDeclared = (name: unknown): boolean => properties.some(([declared]) => declared === name);
  if (
    !properties.every(([, property]) => isJsonObject(property)) ||
    !elementsOf(required).every(isDeclared)
  )
    return UNTYPED;
  const addsProperties = elementsOf(anyOf).some(
    (option) => isJsonObject(option) && (option.properties ?? option.$ref) !== undefined,
  );
  return addsProperties ? 'alternatives that add to an object' : undefined;
}

function obstacleInList({ prefixItems, items }: JsonObject): string | undefined {
  if (prefixItems !== undefined) return 'a tuple';
  return isJsonObject(items) ? undefined : UNTYPED;
}
