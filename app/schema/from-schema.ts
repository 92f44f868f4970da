import { resolveType } from '../contract/data-type.ts';
import type { Constraint, DataType, TypeTable } from '../contract/data-type.ts';
import type { SourceLocation } from '../contract/location.ts';
import { pointerKeys } from '../json/pointer.ts';
import type { JsonObject, JsonValue } from '../json/value.ts';
import { constraintsOf, schemaConstraint } from './constraints.ts';
import { listOf, objectOf } from './containers.ts';
import type { PartReader } from './containers.ts';
import { annotation, assertionsOf, flatten, hasKeyword, subpart } from './parts.ts';
import type { Part } from './parts.ts';
import { referenceTo, refuseEndlessReferences } from './references.ts';
import { allowedTypeNames, allowedValues, enumOf, scalarOf, typeNameOf } from './scalars.ts';
import { SchemaError } from './schema-error.ts';
import { elementsOf, valueAt, without } from './subschemas.ts';
import { discriminatorOf, isExclusive, repeatsConstant, unionOf } from './unions.ts';

/** `allOf` over `anyOf` multiplies options, so a small schema can stand for a vast type. */
const MAX_PARTS = 100_000;

export interface SchemaSource {
  /** Starts the id of each type that goes into `types`. */
  idPrefix: string;
  types: TypeTable;
  locate(pointer: string): SourceLocation | undefined;
}

/** Reads a schema that `modernise` gave. What its references lead to goes into `source.types`. */
export function typeFromSchema(root: JsonObject, source: SchemaSource): DataType {
  refuseEndlessReferences(root);
  return new SchemaReader(root, source).readRoot();
}

class SchemaReader implements PartReader {
  private readonly root: JsonObject;
  private readonly source: SchemaSource;
  /** The parts of each referenced type, by id. Reading them later is what ends a recursion. */
  private readonly referenced = new Map<string, Part[]>();
  /** Work that needs every referenced type. */
  private readonly finishers: (() => void)[] = [];
  private partCount = 0;

  constructor(root: JsonObject, source: SchemaSource) {
    this.root = root;
    this.source = source;
  }

  readRoot(): DataType {
    const type = this.read([{ schema: this.root, pointer: '' }]);
    for (const [id, parts] of this.referenced) this.source.types[id] = this.readFlat(parts);
    for (const finish of this.finishers) finish();
    return type;
  }

  locate(pointer: string): SourceLocation | undefined {
    return this.source.locate(pointer);
  }

  read(written: Part[]): DataType {
    this.partCount += written.length;
    if (this.partCount > MAX_PARTS)
      throw new SchemaError(`it unfolds into more than ${MAX_PARTS} schemas`, '');
    const { parts, targets } = flatten(written, this.root);
    const [target] = targets;
    if (target === undefined) return this.readFlat(parts);

    const asserting = parts.filter(({ schema }) => assertionsOf(schema).length > 0);
    const id =
      this.source.idPrefix +
      asserting
        .map(({ schema, pointer }) => `#${pointer}${this.variantOf(schema, pointer)}`)
        .join('');
    if (!this.referenced.has(id)) this.referenced.set(id, asserting);
    const description = annotation(parts, 'description');
    const label = pointerKeys(target).at(-1) ?? annotation(parts, 'title') ?? 'object';
    return { kind: 'ref', id, label, ...(description && { description }) };
  }

  /** Tells a part from the same one after its options have been taken out. */
  private variantOf(schema: JsonObject, pointer: string): string {
    return ['anyOf', 'oneOf']
      .filter(
        (keyword) =>
          schema[keyword] === undefined &&
          valueAt(this.root, `${pointer}/${keyword}`) !== undefined,
      )
      .map((keyword) => `-${keyword}`)
      .join('');
  }

  private readFlat(parts: Part[]): DataType {
    const type = this.readChoice(parts) ?? this.readValues(parts) ?? this.readTypes(parts);
    const description = annotation(parts, 'description');
    if (description) type.description = description;
    for (const { schema, pointer } of parts) {
      // These two depend on every keyword beside them.
      const dependsOnAll =
        schema.unevaluatedItems !== undefined || schema.unevaluatedProperties !== undefined;
      if (dependsOnAll)
        constrain(type, [schemaConstraint({ $ref: referenceTo(pointer) }, this.root)]);
    }
    return type;
  }

  /** The first `anyOf` or `oneOf` that shapes the value, with the other keywords carried into each option. */
  private readChoice(parts: Part[]): DataType | undefined {
    for (const part of parts) {
      for (const keyword of ['anyOf', 'oneOf']) {
        const options = elementsOf(part.schema[keyword]).flatMap((_, index) =>
          subpart(part, keyword, index),
        );
        if (!hasKeyword(flatten(options, this.root).parts, ...SHAPING_KEYWORDS)) continue;
        const common = parts.map((other) => ({
          ...other,
          schema: without(
            other.schema,
            'description',
            'title',
            ...(other === part ? [keyword] : []),
          ),
        }));
        const possible = options
          .map((option) => [...common, option])
          .filter((all) => allowedTypeNames(flatten(all, this.root).parts)?.length !== 0);
        if (possible.length === 0) return this.nothing();
        const choices = possible.map((all) => this.read(all));
        const type = unionOf(choices);
        if (keyword === 'oneOf' && type.kind === 'enum' && repeatsConstant(choices))
          constrain(type, [schemaConstraint({ oneOf: part.schema.oneOf }, this.root)]);
        this.finishers.push(() =>
          this.finishUnion(type, keyword === 'oneOf' ? part.schema.oneOf : undefined),
        );
        return type;
      }
    }
    return undefined;
  }

  private finishUnion(union: DataType, oneOf: JsonValue | undefined): void {
    if (union.kind !== 'union') return;
    const { types } = this.source;
    if (union.options.some((option) => resolveType(option, types).nullable)) union.nullable = true;
    const discriminator = discriminatorOf(union, types);
    if (discriminator !== undefined) union.discriminator = discriminator;
    if (oneOf && !isExclusive(union, types))
      constrain(union, [schemaConstraint({ oneOf }, this.root)]);
  }

  private readValues(parts: Part[]): DataType | undefined {
    const values = allowedValues(parts);
    if (!values) return undefined;
    if (values.length === 0) return this.nothing();
    // OpenAI's strict mode spells an optional enum with null in `type` alone.
    const nullable = values.includes(null) || allowedTypeNames(parts)?.includes('null');
    const names = [...new Set(values.map(typeNameOf))].filter((name) => name !== 'null');
    const constants = enumOf(values);
    const type =
      constants ??
      this.readTypes([
        ...parts,
        { schema: { type: [...names, ...(nullable ? ['null'] : [])] }, pointer: 'values' },
      ]);
    if (nullable) type.nullable = true;
    if (!constants)
      return constrain(type, [
        schemaConstraint({ enum: nullable ? [...new Set([...values, null])] : values }, this.root),
      ]);
    return constrain(
      type,
      parts.flatMap(({ schema }) =>
        names.flatMap((name) => constraintsOf(schema, name, this.root)),
      ),
    );
  }

  private readTypes(parts: Part[]): DataType {
    const names = allowedTypeNames(parts) ?? impliedTypeNames(parts);
    if (names?.length === 0) return this.nothing();
    if (names && !hasKeyword(parts, '$ref'))
      return unionOf(names.map((name) => this.readType(name, parts)));

    const type: DataType = { kind: 'any', label: 'any', nullable: true };
    const reference = parts
      .map(({ schema }) => schema.$ref)
      .find((text) => typeof text === 'string');
    if (reference !== undefined) return { ...type, label: reference, unresolved: true };
    const asserting = parts.filter(({ schema }) => assertionsOf(schema).length > 0);
    return constrain(
      type,
      asserting.map(({ schema }) => schemaConstraint(schema, this.root)),
    );
  }

  private readType(name: string, parts: Part[]): DataType {
    const type = CONTAINERS[name]?.(parts, this) ?? scalarOf(name, parts);
    // A map's key type already holds `propertyNames`.
    const covered = type.kind === 'map' ? ['propertyNames'] : [];
    return constrain(
      type,
      parts.flatMap(({ schema }) => constraintsOf(without(schema, ...covered), name, this.root)),
    );
  }

  private nothing(): DataType {
    return {
      kind: 'any',
      label: 'nothing',
      constraints: [schemaConstraint({ not: {} }, this.root)],
    };
  }
}

const CONTAINERS: Record<string, (parts: Part[], reader: PartReader) => DataType> = {
  object: objectOf,
  array: listOf,
};

const SHAPING_KEYWORDS = [
  'type',
  'enum',
  'const',
  'properties',
  'items',
  'prefixItems',
  'anyOf',
  'oneOf',
  '$ref',
];

/** Authors leave `type` out where the other keywords make it plain. */
function impliedTypeNames(parts: Part[]): string[] | undefined {
  if (hasKeyword(parts, 'properties', 'additionalProperties')) return ['object'];
  return hasKeyword(parts, 'items', 'prefixItems') ? ['array'] : undefined;
}

function constrain(type: DataType, constraints: Constraint[]): DataType {
  if (constraints.length > 0) type.constraints = [...(type.constraints ?? []), ...constraints];
  return type;
}
