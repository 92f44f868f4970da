import type { Constraint } from '../contract/data-type.ts';
import { isJsonNumber, numberText, stringifyJson } from '../json/value.ts';
import type { JsonObject } from '../json/value.ts';
import { gatherDefinitions } from './definitions.ts';
import { targetOf } from './references.ts';
import { mapMembers, membersOf, rewriteSchema, without } from './subschemas.ts';

export const SIZE_KEYWORDS = {
  string: { minSize: 'minLength', maxSize: 'maxLength' },
  array: { minSize: 'minItems', maxSize: 'maxItems' },
  object: { minSize: 'minProperties', maxSize: 'maxProperties' },
} as const;

const BOUND_KEYWORDS = {
  minimum: { kind: 'minimum' },
  maximum: { kind: 'maximum' },
  exclusiveMinimum: { kind: 'minimum', exclusive: true },
  exclusiveMaximum: { kind: 'maximum', exclusive: true },
  multipleOf: { kind: 'multipleOf' },
} as const;

/** Formats that are checked although the contract model has no term for them. Others only describe. */
const CHECKED_FORMATS = new Set([
  'email',
  'hostname',
  'ipv4',
  'ipv6',
  'uri',
  'uri-reference',
  'json-pointer',
  'regex',
]);

const LEFTOVER_KEYWORDS: Record<string, string[]> = {
  array: ['contains', 'minContains', 'maxContains'],
  object: ['dependentRequired', 'dependentSchemas', 'propertyNames'],
};

/** What one schema demands of a value of the named type, beyond its shape. */
export function constraintsOf(
  schema: JsonObject,
  typeName: string,
  root: JsonObject,
): Constraint[] {
  const constraints = [...boundsOf(schema, typeName), ...sizesOf(schema, typeName)];
  if (typeName === 'string' && typeof schema.pattern === 'string') {
    constraints.push({ kind: 'pattern', pattern: schema.pattern, enforced: true });
  }
  if (typeName === 'array' && schema.uniqueItems === true)
    constraints.push({ kind: 'uniqueItems', enforced: true });
  const leftover = leftoverOf(schema, typeName);
  return membersOf(leftover).length === 0
    ? constraints
    : [...constraints, schemaConstraint(leftover, root)];
}

function boundsOf(schema: JsonObject, typeName: string): Constraint[] {
  if (typeName !== 'number' && typeName !== 'integer') return [];
  return Object.entries(BOUND_KEYWORDS).flatMap(([keyword, terms]) => {
    const bound = schema[keyword];
    return isJsonNumber(bound) ? [{ ...terms, bound: numberText(bound), enforced: true }] : [];
  });
}

function sizesOf(schema: JsonObject, typeName: string): Constraint[] {
  if (typeName !== 'string' && typeName !== 'array' && typeName !== 'object') return [];
  return (['minSize', 'maxSize'] as const).flatMap((kind) => {
    const size = schema[SIZE_KEYWORDS[typeName][kind]];
    return isJsonNumber(size) ? [{ kind, size: Number(numberText(size)), enforced: true }] : [];
  });
}

function leftoverOf(schema: JsonObject, typeName: string): JsonObject {
  const keywords = [
    'not',
    'if',
    'then',
    'else',
    'anyOf',
    'oneOf',
    ...(LEFTOVER_KEYWORDS[typeName] ?? []),
  ];
  const leftover: JsonObject = Object.fromEntries(
    keywords.map((keyword) => [keyword, schema[keyword]]),
  );
  if (
    typeName === 'string' &&
    typeof schema.format === 'string' &&
    CHECKED_FORMATS.has(schema.format)
  ) {
    leftover.format = schema.format;
  }
  if (typeName === 'object' && schema.patternProperties !== undefined) {
    leftover.properties = mapMembers(Object.fromEntries(membersOf(schema.properties)), () => true);
    leftover.patternProperties = schema.patternProperties;
    leftover.additionalProperties = schema.additionalProperties;
  }
  return leftover;
}

/** Hands keywords to Ajv, with what they refer to and without their prose. */
export function schemaConstraint(keywords: JsonObject, root: JsonObject): Constraint {
  const whole = gatherDefinitions(keywords, root);
  const schema = rewriteSchema(whole, (node) =>
    without(node, 'description', 'title', ...(targetOf(node, whole) ? [] : ['$ref'])),
  );
  return { kind: 'schema', schema: stringifyJson(schema), enforced: true };
}
