import type { JsonObject, JsonValue } from '../../json/value.ts';
import {
  elementsOf,
  mapSubschemas,
  membersOf,
  schemasIn,
  without,
} from '../../schema/subschemas.ts';

/** The size limits of OpenAI's strict mode that a schema passes, each in words. */
export function exceededLimits(root: JsonObject): string[] {
  const schemas = schemasIn(root).map(({ schema }) => schema);
  const properties = schemas.flatMap((schema) =>
    membersOf(schema.properties).map(([name]) => name),
  );
  const enums = schemas.map((schema) => elementsOf(schema.enum));
  const texts = [
    ...properties,
    ...membersOf(root.$defs).map(([name]) => name),
    ...enums.flat(),
    ...schemas.map((schema) => schema.const),
  ];
  const limits: [isExceeded: boolean, what: string][] = [
    [properties.length > 5000, 'more than 5,000 properties'],
    [schemas.some((schema) => depthOf(schema) > 10), 'more than 10 levels of objects'],
    [enums.flat().length > 1000, 'more than 1,000 enum values'],
    [lengthOf(texts) > 120_000, 'more than 120,000 characters of names and constants'],
    [
      enums.some((values) => values.length > 250 && lengthOf(values) > 15_000),
      'an enum of more than 250 values and 15,000 characters',
    ],
  ];
  return limits.filter(([isExceeded]) => isExceeded).map(([, what]) => what);
}

function depthOf(schema: JsonObject): number {
  let deepest = 0;
  mapSubschemas(
    without(schema, '$defs'),
    '',
    (subschema) => (deepest = Math.max(deepest, depthOf(subschema))),
  );
  return deepest + (schema.properties === undefined ? 0 : 1);
}

function lengthOf(values: (JsonValue | undefined)[]): number {
  return values.filter((value) => typeof value === 'string').join('').length;
}
