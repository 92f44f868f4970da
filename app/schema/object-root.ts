import { stringifyJson } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { gatherDefinitions, nestUnder } from './definitions.ts';
import { annotation, flatten, hasKeyword, subpart } from './parts.ts';
import type { Part } from './parts.ts';
import { allowedTypeNames } from './scalars.ts';
import { elementsOf, membersOf, without } from './subschemas.ts';
import { combine } from './value-keywords.ts';

export const NESTED_INPUT_NAME = 'body';

export interface ObjectRoot {
  schema: JsonObject;
  /** `merged`: alternatives became one object that allows more. `nested`: the value moved under `NESTED_INPUT_NAME`. */
  change?: 'merged' | 'nested';
}

/** Providers want a plain object at the root of a function's parameters, with its `properties` spelled out. */
export function withObjectRoot(schema: JsonObject): ObjectRoot {
  const isComposed = hasKeyword([{ schema, pointer: '' }], '$ref', 'allOf', 'anyOf', 'oneOf');
  const root = isComposed ? gatherDefinitions(schema) : schema;
  const merged = mergeRoot({ schema: root, pointer: '' }, root);
  if (!merged) {
    return {
      schema: { ...nestUnder(NESTED_INPUT_NAME, schema), additionalProperties: false },
      change: 'nested',
    };
  }
  if (!isComposed)
    return { schema: { ...schema, type: 'object', properties: schema.properties ?? {} } };
  const plain = gatherDefinitions({ ...merged.schema, $defs: root.$defs });
  return { schema: plain, change: merged.hadChoice ? 'merged' : undefined };
}

/** Undefined when the value need not be an object. */
function mergeRoot(
  part: Part,
  root: JsonObject,
): { schema: JsonObject; hadChoice: boolean } | undefined {
  const { parts } = flatten([part], root);
  if (allowedTypeNames(parts)?.includes('object') === false) return undefined;
  const choices: JsonObject[] = [];
  for (const options of parts.flatMap(choicesOf)) {
    const objects = options
      .map((option) => mergeRoot(option, root)?.schema)
      .filter((schema) => schema !== undefined);
    if (objects.length === 0) return undefined;
    choices.push(eitherOf(objects));
  }
  const own = parts.map(({ schema }) =>
    without(schema, 'anyOf', 'oneOf', 'discriminator', 'description', '$ref', '$defs'),
  );
  const schema = allOf([{ description: annotation(parts, 'description') }, ...own, ...choices]);
  return { schema, hadChoice: choices.length > 0 };
}

function choicesOf(part: Part): Part[][] {
  return ['anyOf', 'oneOf']
    .map((keyword) =>
      elementsOf(part.schema[keyword]).flatMap((_, index) => subpart(part, keyword, index)),
    )
    .filter((options) => options.length > 0);
}

function allOf(objects: JsonObject[]): JsonObject {
  const required = [...new Set(objects.flatMap((object) => elementsOf(object.required)))];
  const { description } = combine(
    ...objects.map((object) => ({ description: object.description })),
  );
  return without({
    type: 'object',
    ...Object.fromEntries(objects.flatMap((object) => membersOf(without(object, 'type')))),
    description,
    properties: mergeProperties(objects, 'allOf'),
    required: required.length > 0 ? required : undefined,
  });
}

/** One object that allows every alternative, and that tells the model in words which properties go together. */
function eitherOf(objects: JsonObject[]): JsonObject {
  const required = objects.map((object) => elementsOf(object.required));
  const groups = objects.map((object) => {
    const names = [
      ...membersOf(object.properties).map(([name]) => name),
      ...elementsOf(object.required),
    ];
    return `(${[...new Set(names)].map((name) => stringifyJson(name)).join(', ')})`;
  });
  return {
    description: `Give the properties of one of these groups: ${groups.join(' or ')}.`,
    properties: mergeProperties(objects, 'anyOf'),
    required: required[0]?.filter((name) => required.every((names) => names.includes(name))),
    additionalProperties: objects.every((object) => object.additionalProperties === false)
      ? false
      : undefined,
  };
}

function mergeProperties(objects: JsonObject[], keyword: 'allOf' | 'anyOf'): JsonObject {
  const variants = new Map<string, Map<string, JsonValue>>();
  for (const [name, schema] of objects.flatMap((object) => membersOf(object.properties))) {
    variants.getOrInsert(name, new Map()).set(stringifyJson(schema), schema);
  }
  return Object.fromEntries(
    [...variants].map(([name, byText]) => {
      const schemas = [...byText.values()];
      return [name, schemas.length === 1 ? schemas[0] : { [keyword]: schemas }];
    }),
  );
}
