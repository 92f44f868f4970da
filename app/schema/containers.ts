import type { DataType, ListType, MapType, ObjectType, Property } from '../contract/data-type.ts';
import type { SourceLocation } from '../contract/location.ts';
import { annotation, assertionsOf, hasKeyword, subpart } from './parts.ts';
import type { Part } from './parts.ts';
import { elementsOf, membersOf } from './subschemas.ts';

export interface PartReader {
  /** The type of a value for which all of `parts` hold. */
  read(parts: Part[]): DataType;
  locate(pointer: string): SourceLocation | undefined;
}

export function listOf(parts: Part[], reader: PartReader): ListType {
  const item = reader.read(parts.flatMap((part) => subpart(part, 'items')));
  const length = Math.max(0, ...parts.map(({ schema }) => elementsOf(schema.prefixItems).length));
  if (length === 0) {
    return {
      kind: 'list',
      label: item.kind === 'union' ? `(${item.label})[]` : `${item.label}[]`,
      item,
    };
  }
  const leadingItems = Array.from({ length }, (_, index) =>
    reader.read(
      parts.flatMap((part) =>
        [...subpart(part, 'prefixItems', index), ...subpart(part, 'items')].slice(0, 1),
      ),
    ),
  );
  return {
    kind: 'list',
    label: `[${leadingItems.map(({ label }) => label).join(', ')}]`,
    item,
    leadingItems,
  };
}

export function objectOf(parts: Part[], reader: PartReader): ObjectType | MapType {
  const required = new Set(
    parts
      .flatMap(({ schema }) => elementsOf(schema.required))
      .filter((name) => typeof name === 'string'),
  );
  const declared = parts.flatMap(({ schema }) =>
    membersOf(schema.properties).map(([name]) => name),
  );
  const properties = [...new Set([...declared, ...required])].map((name) =>
    propertyOf(name, required.has(name), parts, reader),
  );
  const label = annotation(parts, 'title') ?? 'object';
  if (isClosed(parts)) return { kind: 'object', label, properties };

  const rest = parts.flatMap(restOf);
  const additional = reader.read(rest);
  if (properties.length > 0 || rest.every(({ schema }) => assertionsOf(schema).length === 0)) {
    return { kind: 'object', label, properties, additional };
  }
  const keyParts = parts.flatMap((part) => subpart(part, 'propertyNames'));
  const key = reader.read([{ schema: { type: 'string' }, pointer: 'key' }, ...keyParts]);
  return { kind: 'map', label: `map of ${additional.label}`, key, value: additional };
}

function isClosed(parts: Part[]): boolean {
  const mayEvaluateMore = hasKeyword(
    parts,
    'patternProperties',
    'additionalProperties',
    'anyOf',
    'oneOf',
    'if',
    'dependentSchemas',
  );
  return parts.some(
    ({ schema }) =>
      (schema.additionalProperties === false && schema.patternProperties === undefined) ||
      (schema.unevaluatedProperties === false && !mayEvaluateMore),
  );
}

/** What a part says of the properties that it does not name. Where patterns decide that, Ajv checks it. */
function restOf(part: Part): Part[] {
  return part.schema.patternProperties === undefined ? subpart(part, 'additionalProperties') : [];
}

function propertyOf(name: string, required: boolean, parts: Part[], reader: PartReader): Property {
  const declarations = parts.map((part) => subpart(part, 'properties', name)[0]);
  const type = reader.read(parts.flatMap((part, index) => declarations[index] ?? restOf(part)));
  const { description } = type;
  delete type.description;
  const declaration = declarations.findLast((part) => part !== undefined);
  const location = declaration && reader.locate(declaration.pointer);
  return {
    name,
    type,
    required,
    ...(description && { description }),
    ...(location && { location }),
  };
}
