import { childPointer } from '../json/pointer.ts';
import { isJsonObject, stringifyJson } from '../json/value.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { targetOf } from './references.ts';
import { SchemaError } from './schema-error.ts';
import { elementsOf, valueAt, without } from './subschemas.ts';

/** One of the schemas that all hold for a value, as `allOf` and `$ref` bring them together. */
export interface Part {
  schema: JsonObject;
  pointer: string;
}

export function partOf(schema: JsonValue, pointer: string): Part {
  if (isJsonObject(schema)) return { schema, pointer };
  if (typeof schema === 'boolean') return { schema: schema ? {} : { not: {} }, pointer };
  throw new SchemaError(`a schema must be an object, not ${stringifyJson(schema)}`, pointer);
}

/** The subschema under these keys, as a list of one or none. Throws when it is no schema. */
export function subpart({ schema, pointer }: Part, ...keys: (string | number)[]): Part[] {
  const path = keys.reduce<string>(childPointer, '');
  const subschema = valueAt(schema, path);
  return subschema === undefined ? [] : [partOf(subschema, pointer + path)];
}

/** Replaces each `allOf` and `$ref` by what it brings in. Only a reference that leads nowhere stays. */
export function flatten(parts: Part[], root: JsonObject): { parts: Part[]; targets: string[] } {
  const flat = new Map<string, Part>();
  const targets: string[] = [];
  function add(part: Part): void {
    if (flat.has(part.pointer)) return;
    const target = targetOf(part.schema, root);
    if (target) {
      targets.push(target.pointer);
      add(partOf(target.schema, target.pointer));
    }
    for (const index of elementsOf(part.schema.allOf).keys())
      subpart(part, 'allOf', index).forEach(add);
    flat.set(part.pointer, {
      ...part,
      schema: without(part.schema, 'allOf', ...(target ? ['$ref'] : [])),
    });
  }
  parts.forEach(add);
  return { parts: [...flat.values()], targets };
}

const ANNOTATION =
  /^(?:title|description|default|examples?|deprecated|readOnly|writeOnly|definitions|discriminator|\$(?:defs|schema|comment)|x-.*)$/;

/** The keywords of a schema that say something about a value. */
export function assertionsOf(schema: JsonObject): string[] {
  return Object.keys(schema).filter((keyword) => !ANNOTATION.test(keyword));
}

/** The text of an annotation. The outermost schema, which comes last, has the last word. */
export function annotation(
  parts: Part[],
  keyword: 'title' | 'description' | 'format',
): string | undefined {
  return parts.map(({ schema }) => schema[keyword]).findLast((text) => typeof text === 'string');
}

export function hasKeyword(parts: Part[], ...keywords: string[]): boolean {
  return parts.some(({ schema }) => keywords.some((keyword) => schema[keyword] !== undefined));
}
