import type { Contract } from '../../contract/contract.ts';
import { isJsonObject } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import { assertionsOf } from '../../schema/parts.ts';
import {
  elementsOf,
  membersOf,
  rewriteSchema,
  schemasIn,
  typeNamesOf,
  without,
} from '../../schema/subschemas.ts';
import { describeInstead } from '../describe.ts';
import { providerFunctions } from '../functions.ts';
import type { ProviderFunction, ProviderRules } from '../functions.ts';
import { jsonText } from '../json-text.ts';
import type { NoteList, Notes } from '../notes.ts';
import { placeInSchema, placeOf } from '../places.ts';

const RULES: ProviderRules = {
  name: /^[A-Za-z_][\w.:-]{0,127}$/,
  nameRule:
    'Gemini refuses a function name unless it is 1 to 128 of A-Z, a-z, 0-9, _, ., : and -, and starts with a letter or _.',
};
const MAX_FUNCTIONS = 512;
const PARAMETER_NAME = /^[A-Za-z_]\w{0,63}$/;

/** The part of OpenAPI 3.0 that `parameters` takes. Any other key fails the whole request. */
const SUBSET = [
  'type',
  'format',
  'title',
  'description',
  'nullable',
  'enum',
  'default',
  'example',
  'properties',
  'required',
  'propertyOrdering',
  'items',
  'anyOf',
  'pattern',
  'minimum',
  'maximum',
  'minLength',
  'maxLength',
  'minItems',
  'maxItems',
  'minProperties',
  'maxProperties',
];
const FORMATS: unknown[] = ['date-time', 'enum', 'int32', 'int64', 'float', 'double'];

export function writeGemini(contract: Contract, notes: Notes): string {
  const functions = providerFunctions(contract, RULES, notes);
  for (const { operation } of functions.slice(MAX_FUNCTIONS)) {
    notes.refusals.add(`Gemini refuses more than ${MAX_FUNCTIONS} functions.`, placeOf(operation));
  }
  return jsonText(functions.map((declared) => declarationOf(declared, notes.losses)));
}

function declarationOf(
  { name, description, parameters, operation }: ProviderFunction,
  losses: NoteList,
): JsonObject {
  const takesNothing =
    membersOf(parameters.properties).length === 0 &&
    !parameters.additionalProperties &&
    !parameters.patternProperties &&
    elementsOf(parameters.required).length === 0;
  if (takesNothing) return { name, description };

  const respelled = rewriteSchema(parameters, inOpenApiSpelling);
  if (!schemasIn(respelled).every(({ schema }) => fitsSubset(schema))) {
    return { name, description, parametersJsonSchema: without(parameters, '$schema') };
  }
  const inSubset = rewriteSchema(respelled, (schema, pointer) => {
    if (schema.additionalProperties === false) {
      losses.add(
        '"parameters" has no "additionalProperties", so an object no longer forbids undeclared properties.',
        placeOf(operation),
      );
    }
    const plain = Object.fromEntries(
      membersOf(schema).filter(([keyword]) => SUBSET.includes(keyword)),
    );
    if (schema.format === undefined || FORMATS.includes(schema.format)) return plain;
    losses.add(
      'Gemini does not know this "format", so it is only described.',
      placeInSchema(operation, pointer),
    );
    return describeInstead(plain, ['format']);
  });
  return { name, description, parameters: inSubset };
}

/** Null becomes `nullable`, and a constant an enum of one. */
function inOpenApiSpelling(schema: JsonObject): JsonObject {
  const options = elementsOf(schema.anyOf);
  const others = options.filter((option) => !isJsonObject(option) || option.type !== 'null');
  const [only] = others;
  if (
    options.length === 2 &&
    others.length === 1 &&
    isJsonObject(only) &&
    assertionsOf(schema).length === 1
  ) {
    return { ...inOpenApiSpelling({ ...only, ...without(schema, 'anyOf') }), nullable: true };
  }
  const values = schema.const === undefined ? schema.enum : [schema.const];
  const names = typeNamesOf(schema).filter((name) => name !== 'null');
  return without(
    {
      ...schema,
      type: names.length > 1 ? names : (names[0] ?? (values && 'string')),
      enum: values && elementsOf(values).filter((value) => value !== null),
      anyOf: schema.anyOf && others,
      nullable:
        typeNamesOf(schema).includes('null') ||
        elementsOf(values).includes(null) ||
        others.length < options.length ||
        undefined,
    },
    'const',
  );
}

function fitsSubset(schema: JsonObject): boolean {
  const { type, items, anyOf, additionalProperties } = schema;
  const properties = membersOf(schema.properties);
  return (
    assertionsOf(schema).every(
      (keyword) => SUBSET.includes(keyword) || keyword === 'additionalProperties',
    ) &&
    !isJsonObject(additionalProperties) &&
    (anyOf === undefined
      ? typeof type === 'string'
      : type === undefined && elementsOf(anyOf).every(isJsonObject)) &&
    (type !== 'object' || properties.length > 0) &&
    (type !== 'array' || isJsonObject(items)) &&
    elementsOf(schema.enum).every((value) => typeof value === 'string') &&
    properties.every(([name, property]) => PARAMETER_NAME.test(name) && isJsonObject(property)) &&
    elementsOf(schema.required).every((required) => properties.some(([name]) => name === required))
  );
}
