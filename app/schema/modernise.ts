import { isJsonNumber, isJsonObject, numberFromText, stringifyJson } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { adoptDefinitions } from './definitions.ts';
import { subpart } from './parts.ts';
import { referByPointer } from './references.ts';
import { SchemaError } from './schema-error.ts';
import {
  elementsOf,
  mapMembers,
  membersOf,
  rewriteSchema,
  typeNamesOf,
  without,
} from './subschemas.ts';

export const TYPE_NAMES = ['object', 'array', 'string', 'number', 'integer', 'boolean', 'null'];

/** Python's names, which lists written by hand or by reflection often have. */
const TYPE_ALIASES = new Map([
  ['dict', 'object'],
  ['list', 'array'],
  ['tuple', 'array'],
  ['str', 'string'],
  ['float', 'number'],
  ['int', 'integer'],
  ['bool', 'boolean'],
]);

const KEYWORD_ALIASES = new Map([
  ['divisibleBy', 'multipleOf'],
  ['any_of', 'anyOf'],
  ['min_items', 'minItems'],
  ['max_items', 'maxItems'],
  ['min_length', 'minLength'],
  ['max_length', 'maxLength'],
]);

const SCHEMA_LISTS = ['allOf', 'anyOf', 'oneOf', 'prefixItems'];

const NUMBER_KEYWORD =
  /^(?:(?:min|max)(?:imum|Length|Items|Properties)|exclusiveM(?:in|ax)imum|multipleOf)$/;
const NUMBER_TEXT = /^-?(?:0|[1-9]\d*)(?:\.\d+)?$/;

/**
 * Respells drafts 3 to 2019-09, OpenAPI 3.0 and Gemini's dialect as JSON Schema 2020-12 whose local
 * references are all pointers. A schema that needs none of that comes back equal. Throws `SchemaError`.
 */
export function modernise(schema: JsonObject): JsonObject {
  const steps = [
    respellKeywords,
    checkShape,
    respellType,
    respellBounds,
    respellTuple,
    respellRequired,
    respellDependencies,
    respellNullable,
  ];
  const modern = referByPointer(
    rewriteSchema(adoptDefinitions(schema), (node, pointer) =>
      steps.reduce((result, step) => step(result, pointer), node),
    ),
  );
  return stringifyJson(modern) === stringifyJson(schema) ? modern : without(modern, '$schema');
}

function respellKeywords(schema: JsonObject): JsonObject {
  const respelled: JsonObject = Object.fromEntries(
    membersOf(schema)
      // SDKs write null for each keyword that is not set.
      .filter(([keyword, value]) => value !== null || keyword === 'const' || keyword === 'default')
      .map(([keyword, value]) => [
        keyword === 'id' && typeof value === 'string'
          ? '$id'
          : (KEYWORD_ALIASES.get(keyword) ?? keyword),
        value,
      ]),
  );
  // PHP and Lua write an empty object as an empty list.
  if (Array.isArray(respelled.properties) && respelled.properties.length === 0)
    respelled.properties = {};
  return respelled;
}

function checkShape(schema: JsonObject, pointer: string): JsonObject {
  for (const keyword of ['enum', ...SCHEMA_LISTS]) {
    if (keyword in schema && !Array.isArray(schema[keyword]))
      throw new SchemaError(`"${keyword}" must be a list`, `${pointer}/${keyword}`);
  }
  if ('properties' in schema && !isJsonObject(schema.properties))
    throw new SchemaError('"properties" must be an object', `${pointer}/properties`);
  if ('$ref' in schema && typeof schema.$ref !== 'string')
    throw new SchemaError('"$ref" must be text', `${pointer}/$ref`);
  for (const keyword of ['properties', ...SCHEMA_LISTS]) {
    for (const key of Object.keys(schema[keyword] ?? {}))
      subpart({ schema, pointer }, keyword, key);
  }
  return schema;
}

function respellType(schema: JsonObject, pointer: string): JsonObject {
  if (schema.type === undefined) return schema;
  const names = [schema.type].flat().map((written) => {
    const name = typeof written === 'string' ? written.toLowerCase() : stringifyJson(written);
    return TYPE_ALIASES.get(name) ?? name;
  });
  if (names.includes('any') || names.includes('type_unspecified')) return without(schema, 'type');
  const unknown = names.find((name) => !TYPE_NAMES.includes(name));
  if (unknown !== undefined) {
    throw new SchemaError(
      `${JSON.stringify(unknown)} is not a type; use ${TYPE_NAMES.join(', ')}`,
      `${pointer}/type`,
    );
  }
  const respelled: JsonObject = { ...schema, type: Array.isArray(schema.type) ? names : names[0] };
  // Gemini's enums hold only strings, whatever the type.
  if (schema.enum && names.every((name) => name === 'integer' || name === 'number')) {
    respelled.enum = elementsOf(schema.enum).map(unquoteNumber);
  }
  return respelled;
}

function unquoteNumber(value: JsonValue): JsonValue {
  return typeof value === 'string' && NUMBER_TEXT.test(value) ? numberFromText(value) : value;
}

function respellBounds(schema: JsonObject, pointer: string): JsonObject {
  let respelled = schema;
  for (const [flag, bound] of [
    ['exclusiveMinimum', 'minimum'],
    ['exclusiveMaximum', 'maximum'],
  ] as const) {
    if (schema[flag] === true) respelled = { ...without(respelled, bound), [flag]: schema[bound] };
    if (schema[flag] === false) respelled = without(respelled, flag);
  }
  return mapMembers(respelled, (value, keyword) => {
    if (!NUMBER_KEYWORD.test(keyword)) return value;
    const number = unquoteNumber(value);
    if (isJsonNumber(number)) return number;
    throw new SchemaError(`"${keyword}" must be a number`, `${pointer}/${keyword}`);
  });
}

function respellTuple(schema: JsonObject): JsonObject {
  const respelled = without(schema, 'additionalItems');
  if (typeof schema.$ref === 'string') {
    respelled.$ref = schema.$ref.replace(/\/items(?=\/\d+(?:\/|$))/g, '/prefixItems');
  }
  if (!Array.isArray(schema.items)) return respelled;
  return without({
    ...respelled,
    prefixItems: schema.items.length > 0 ? schema.items : undefined,
    items: schema.additionalItems,
  });
}

/** Draft 3 marks a required property on the property itself. */
function respellRequired(schema: JsonObject, pointer: string): JsonObject {
  const own = typeof schema.required === 'boolean' ? without(schema, 'required') : schema;
  if (own.required !== undefined && !Array.isArray(own.required)) {
    throw new SchemaError('"required" must be a list of names', `${pointer}/required`);
  }
  const marked = membersOf(schema.properties)
    .filter(([, property]) => isJsonObject(property) && property.required === true)
    .map(([name]) => name);
  return marked.length === 0
    ? own
    : { ...own, required: [...new Set([...elementsOf(own.required), ...marked])] };
}

function respellDependencies(schema: JsonObject): JsonObject {
  if (schema.dependencies === undefined) return schema;
  const dependentSchemas = membersOf(schema.dependencies).map(
    ([name, needs]): [string, JsonValue] => [
      name,
      isJsonObject(needs) || typeof needs === 'boolean' ? needs : { required: [needs].flat() },
    ],
  );
  return {
    ...without(schema, 'dependencies'),
    dependentSchemas: Object.fromEntries(dependentSchemas),
  };
}

function respellNullable(schema: JsonObject): JsonObject {
  const plain = without(schema, 'nullable');
  return schema.nullable === true ? orNull(plain) : plain;
}

/** A schema that also accepts null, in the plainest spelling that does. */
export function orNull(schema: JsonObject): JsonObject {
  const isComposed = ['$ref', 'allOf', 'oneOf', 'const'].some(
    (keyword) => schema[keyword] !== undefined,
  );
  if (isComposed) {
    const { description, $defs, definitions, ...rest } = schema;
    return without({ anyOf: [rest, { type: 'null' }], description, $defs, definitions });
  }
  const widened = { ...schema };
  const names = typeNamesOf(schema);
  if (names.length > 0 && !names.includes('null')) widened.type = [...names, 'null'];
  if (Array.isArray(schema.enum) && !schema.enum.includes(null))
    widened.enum = [...schema.enum, null];
  if (
    Array.isArray(schema.anyOf) &&
    !schema.anyOf.some((option) => isJsonObject(option) && typeNamesOf(option).includes('null'))
  ) {
    widened.anyOf = [...schema.anyOf, { type: 'null' }];
  }
  return widened;
}
