import { stringifyJson } from '../json/value.ts';
import type { JsonObject } from '../json/value.ts';
import { without } from '../schema/subschemas.ts';
import { combine } from '../schema/value-keywords.ts';

/** Moves keywords that a provider refuses into the description, where the model can still read them. */
export function describeInstead(schema: JsonObject, keywords: string[]): JsonObject {
  if (keywords.length === 0) return schema;
  const moved = keywords.map((keyword) => `${keyword}: ${stringifyJson(schema[keyword] ?? null)}`);
  return combine(without(schema, ...keywords), { description: `(${moved.join(', ')})` });
}
