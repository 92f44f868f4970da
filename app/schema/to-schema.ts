import type { Operation } from '../contract/contract.ts';
import { resolveType } from '../contract/data-type.ts';
import type { DataType, TypeTable } from '../contract/data-type.ts';
import { parseJson } from '../json/parse.ts';
import type { JsonObject } from '../json/value.ts';
import { modernise } from './modernise.ts';
import { partOf } from './parts.ts';
import { SchemaWriter } from './schema-writer.ts';
import { typesToDefine } from './type-graph.ts';
import type { Side } from './type-graph.ts';

/** An operation's arguments as the model sees them. Write the result with app/json, which keeps a bound's digits. */
export function inputSchemaOf(operation: Operation, types: TypeTable): JsonObject {
  return operation.schemas
    ? declaredSchema(operation.schemas.input)
    : schemaOf(modelInputOf(operation, types), types, 'input');
}

/** Undefined when any reply will do. */
export function outputSchemaOf(
  { output, schemas }: Operation,
  types: TypeTable,
): JsonObject | undefined {
  if (schemas?.output !== undefined) return declaredSchema(schemas.output);
  return output && schemaOf(output, types, 'reply');
}

/** A self-contained schema. Types are written in place, but for recursive and large repeated ones, which go into `$defs`. */
export function schemaOf(type: DataType, types: TypeTable, side: Side): JsonObject {
  const defined = typesToDefine(type, types, side);
  const definitions = new Map<string, JsonObject>();
  const writer = new SchemaWriter({
    types,
    side,
    definitions,
    definitionsAt: '#/$defs',
    isDefined: (id) => defined.has(id),
  });
  const schema = writer.writeInPlace(type);
  return definitions.size === 0 ? schema : { ...schema, $defs: Object.fromEntries(definitions) };
}

function declaredSchema(text: string): JsonObject {
  return modernise(partOf(parseJson(text), '').schema);
}

/** Only the user's yes sets `confirmed`, so the model is not offered it. */
export function modelInputOf({ input, confirm }: Operation, types: TypeTable): DataType {
  const type = resolveType(input, types);
  if (!confirm || type.kind !== 'object') return input;
  const properties = type.properties.filter(({ name }) => name !== 'confirmed');
  return properties.length === type.properties.length ? input : { ...type, properties };
}
