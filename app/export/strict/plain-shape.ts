import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { assertionsOf } from '../../schema/parts.ts';
import { typeNameOf } from '../../schema/scalars.ts';
import { elementsOf, without } from '../../schema/subschemas.ts';

/** Respells what strict mode can hold in other words: a lone `allOf`, `oneOf`, and a `type` that was only implied. */
export function withPlainShape(schema: JsonObject): JsonObject {
  const [only, ...others] = elementsOf(schema.allOf);
  if (isJsonObject(only) && others.length === 0 && assertionsOf(schema).length === 1) {
    return withPlainShape({ ...only, ...without(schema, 'allOf') });
  }
  const { oneOf, ...rest } = schema;
  const plain =
    oneOf === undefined || schema.anyOf !== undefined ? schema : { ...rest, anyOf: oneOf };
  return without({ type: impliedType(plain), ...plain });
}

function impliedType(schema: JsonObject): string | string[] | undefined {
  if (schema.properties !== undefined) return 'object';
  if (schema.items !== undefined) return 'array';
  const values = schema.const === undefined ? elementsOf(schema.enum) : [schema.const];
  const names = [...new Set(values.map(typeNameOf))];
  return names.length > 1 ? names : names[0];
}
