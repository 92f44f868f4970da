import { isJsonObject, stringifyJson } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { SchemaError } from './schema-error.ts';
import { without } from './subschemas.ts';

/** A value with its place in the file. */
export interface Placed<Value = JsonValue> {
  value: Value;
  pointer: string;
}

/** One function, whichever provider's shape it had. */
export interface ToolDefinition {
  name: string;
  description: string;
  pointer: string;
  input?: Placed;
  output?: Placed;
  /** Its remaining members. */
  others: JsonObject;
}

/** The members under which requests, replies and groups hold their tools. */
const LIST_KEYS = [
  'tools',
  'functions',
  'functionDeclarations',
  'function_declarations',
  'toolConfig',
  'result',
  'config',
];
const WRAPPER_KEYS = ['function', 'toolSpec'];
const INPUT_KEYS = [
  'input_schema',
  'inputSchema',
  'parameters',
  'parametersJsonSchema',
  'parameters_json_schema',
];
const OUTPUT_KEYS = [
  'output_schema',
  'outputSchema',
  'response',
  'responseJsonSchema',
  'response_json_schema',
];

/** Finds the functions of a list, a request body, a JSON-RPC result or a lone tool. Throws `SchemaError`. */
export function findTools(document: JsonValue): ToolDefinition[] {
  const root = { value: document, pointer: '' };
  const holdsTools =
    isJsonObject(document) &&
    [...LIST_KEYS, ...WRAPPER_KEYS, ...INPUT_KEYS].some((key) => document[key]);
  if (Array.isArray(document) || holdsTools) return toolsIn(root);
  throw new SchemaError(
    'it holds no tools; expected a list of Anthropic, OpenAI, Gemini, Bedrock or MCP tools, or an object with "tools"',
    '',
  );
}

function toolsIn({ value, pointer }: Placed): ToolDefinition[] {
  if (Array.isArray(value))
    return value.flatMap((item, index) => toolsIn({ value: item, pointer: `${pointer}/${index}` }));
  if (!isJsonObject(value))
    throw new SchemaError(`a tool must be an object, not ${stringifyJson(value)}`, pointer);
  const holder = { value, pointer };
  const inner = member(holder, [...LIST_KEYS, ...WRAPPER_KEYS]);
  const input = member(holder, INPUT_KEYS);
  if (inner && !input) return toolsIn(inner);
  if (!input && isBuiltIn(holder)) return [];
  if (typeof value.name !== 'string' || value.name === '')
    throw new SchemaError('a tool has no name', pointer);
  const description =
    [value.description, value.title].find((text) => typeof text === 'string') ?? '';
  return [
    {
      name: value.name,
      description,
      pointer,
      input: unwrap(input),
      output: unwrap(member(holder, OUTPUT_KEYS)),
      others: without(value, 'type', 'name', 'description', ...INPUT_KEYS, ...OUTPUT_KEYS),
    },
  ];
}

function member({ value, pointer }: Placed<JsonObject>, keys: string[]): Placed | undefined {
  return keys
    .map((key) => ({ value: value[key] ?? null, pointer: `${pointer}/${key}` }))
    .find((found) => found.value !== null);
}

/** The provider runs these itself: `{type: 'web_search'}`, Gemini's `{googleSearch: {}}`, Bedrock's `{cachePoint: {}}`. */
function isBuiltIn({ value }: Placed<JsonObject>): boolean {
  if (typeof value.type === 'string') return value.type !== 'function';
  return Object.values(value).every((setting) => setting === null || isJsonObject(setting));
}

/** Bedrock holds a schema under `json`. */
function unwrap(schema: Placed | undefined): Placed | undefined {
  if (!isJsonObject(schema?.value) || !isJsonObject(schema.value.json)) return schema;
  return { value: schema.value.json, pointer: `${schema.pointer}/json` };
}
