import { isJsonObject } from '../json/value.ts';
import type { JsonObject } from '../json/value.ts';
import { decoded, labelOf, objectAt } from './entries.ts';
import type { Maybe } from './entries.ts';

const SCHEMA_KEYS = [
  'inputSchema',
  'input_schema',
  'parametersJsonSchema',
  'parameters_json_schema',
  'parameters',
];

/**
 * Any provider's tool definitions as `{ name, description, inputSchema }`. Nothing else is kept:
 * the entry for a remote MCP server, for one, holds its credentials.
 */
export function readTools(value: Maybe): JsonObject[] {
  const tool = decoded(value);
  if (Array.isArray(tool)) return tool.flatMap(readTools);
  if (!isJsonObject(tool)) return [];
  const inner =
    tool.functionDeclarations ??
    tool.function_declarations ??
    tool.toolSpec ??
    tool.function ??
    tool.tools;
  if (inner) return readTools(inner);
  const name = labelOf(tool.name);
  if (name === undefined) return [];
  const schema = objectAt(decoded(SCHEMA_KEYS.map((key) => tool[key]).find(Boolean)));
  const description = labelOf(tool.description);
  const inputSchema =
    schema.type === 'OBJECT'
      ? fromGeminiSchema(schema)
      : objectAt(decoded(schema.json ?? schema.jsonSchema ?? schema));
  const outputSchema = tool.outputSchema ?? tool.output_schema ?? undefined;
  return [{ name, description, inputSchema: { type: 'object', ...inputSchema }, outputSchema }];
}

/** One definition for each name: the latest. */
export function distinctTools(tools: JsonObject[]): JsonObject[] {
  return [...new Map(tools.map((tool) => [tool.name, tool])).values()];
}

/** Gemini's dialect has types in capitals and `nullable`, and its Python SDK writes unset keys. */
function fromGeminiSchema(value: Maybe): JsonObject {
  const { type, nullable, properties, items, anyOf, ...rest } = objectAt(value);
  const name = labelOf(type)?.toLowerCase();
  const members = Object.entries(objectAt(properties));
  return {
    ...Object.fromEntries(Object.entries(rest).filter(([, member]) => member !== null)),
    type: name && nullable === true ? [name, 'null'] : name,
    items: items ? fromGeminiSchema(items) : undefined,
    anyOf: Array.isArray(anyOf) ? anyOf.map(fromGeminiSchema) : undefined,
    properties: properties
      ? Object.fromEntries(members.map(([key, member]) => [key, fromGeminiSchema(member)]))
      : undefined,
  };
}
