import { isQuoted, resolveType } from '../contract/data-type.ts';
import type {
  DataType,
  EnumType,
  IntegerType,
  ListType,
  MapType,
  ObjectType,
  Property,
  ResolvedType,
  TypeRef,
  TypeTable,
} from '../contract/data-type.ts';
import type { JsonObject } from '../json/value.ts';
import { orNull } from './modernise.ts';
import { typeNameOf } from './scalars.ts';
import { without } from './subschemas.ts';
import { freeName, propertiesOn } from './type-graph.ts';
import type { Side } from './type-graph.ts';
import { combine, FORMAT_KEYWORDS, keywordsOf, VALIDATOR_KEYWORDS } from './value-keywords.ts';

export interface WriterOptions {
  types: TypeTable;
  side: Side;
  /** Receives the named schemas. Two writers may share it. */
  definitions: Map<string, JsonObject>;
  /** The reference to `definitions`, such as `#/$defs`. */
  definitionsAt: string;
  isDefined(id: string): boolean;
  /** Adds OpenAPI's `int32`, `int64`, `float` and `double`, which code generators read. */
  numberFormats?: boolean;
}

/** Writes types as JSON Schema 2020-12. */
export class SchemaWriter {
  private readonly options: WriterOptions;
  private readonly names = new Map<string, string>();

  constructor(options: WriterOptions) {
    this.options = options;
  }

  write(type: DataType): JsonObject {
    return type.kind === 'ref' && this.options.isDefined(type.id)
      ? this.reference(type)
      : this.writeInPlace(type);
  }

  writeInPlace(written: DataType): JsonObject {
    const type = resolveType(written, this.options.types);
    const constraints = (type.constraints ?? []).map((constraint) =>
      keywordsOf(constraint, type.kind),
    );
    const shape = this.shapeOf(type);
    // Bounds pass over text, so they may stay.
    if (this.options.side === 'reply' && isQuoted(type))
      shape.type = ['string', shape.type ?? null];
    return combine({ type: shape.type, description: type.description }, shape, ...constraints);
  }

  private reference({ id, label, constraints = [] }: TypeRef): JsonObject {
    const { definitions, definitionsAt, types, side } = this.options;
    const plain: TypeRef = { kind: 'ref', id, label };
    const target = resolveType(plain, types);
    let name = this.names.get(id);
    if (name === undefined) {
      const wanted = freeName(target.label === 'object' ? label : target.label, () => false);
      name = freeName(
        definitions.has(wanted) && side === 'reply' ? `${wanted}Reply` : wanted,
        (taken) => definitions.has(taken),
      );
      this.names.set(id, name);
      definitions.set(name, {});
      definitions.set(name, this.writeInPlace(plain));
    }
    return combine(
      { $ref: `${definitionsAt}/${name}` },
      ...constraints.map((constraint) => keywordsOf(constraint, target.kind)),
    );
  }

  private shapeOf(type: ResolvedType): JsonObject {
    switch (type.kind) {
      case 'any':
        return {};
      case 'null':
      case 'boolean':
        return { type: type.kind };
      case 'string':
        return { type: 'string', ...(type.format && FORMAT_KEYWORDS[type.format]) };
      case 'integer':
        return this.integerOf(type);
      case 'decimal':
        return {
          type: 'number',
          format: type.bits && this.options.numberFormats ? DECIMAL_FORMATS[type.bits] : undefined,
        };
      case 'enum':
        return enumOf(type);
      case 'list':
        return this.listOf(type);
      case 'map':
        return this.mapOf(type);
      case 'object':
        return this.objectOf(type);
      case 'union':
        return { anyOf: type.options.map((option) => this.write(option)) };
    }
  }

  private integerOf({ bits }: IntegerType): JsonObject {
    if (bits === 8 || bits === 16)
      return { type: 'integer', minimum: -(2 ** (bits - 1)), maximum: 2 ** (bits - 1) - 1 };
    return {
      type: 'integer',
      format: bits && this.options.numberFormats ? `int${bits}` : undefined,
    };
  }

  private listOf({ item, leadingItems }: ListType): JsonObject {
    return {
      type: 'array',
      prefixItems: leadingItems?.map((leading) => this.elementOf(leading)),
      items: this.elementOf(item),
    };
  }

  private mapOf({ key, value }: MapType): JsonObject {
    const keyType = resolveType(key, this.options.types);
    const names =
      keyType.kind === 'integer'
        ? { pattern: '^-?\\d+$' }
        : keyType.kind === 'enum'
          ? { enum: keyType.values.map(String) }
          : keyType.kind === 'string' && keyType.format
            ? this.write(keyType)
            : undefined;
    return { type: 'object', propertyNames: names, additionalProperties: this.elementOf(value) };
  }

  /** Jackson writes a null that a list or a map holds, and the engine lets it through. */
  private elementOf(type: DataType): JsonObject {
    const { side, types } = this.options;
    const schema = this.write(type);
    return side === 'reply' && resolveType(type, types).nullable ? orNull(schema) : schema;
  }

  private objectOf(type: ObjectType): JsonObject {
    const { side } = this.options;
    const properties = propertiesOn(side, type);
    const required = properties.filter((property) => property.required).map(({ name }) => name);
    return {
      type: 'object',
      properties: Object.fromEntries(
        properties.map((property) => [property.name, this.propertyOf(property)]),
      ),
      required: required.length > 0 ? required : undefined,
      // A reply may hold more than its type declares.
      additionalProperties: type.additional
        ? this.write(type.additional)
        : side === 'input'
          ? false
          : undefined,
    };
  }

  private propertyOf({ type, required, description, validators = [] }: Property): JsonObject {
    const { side, types } = this.options;
    const resolved = resolveType(type, types);
    const written = this.write(type);
    // The property's own words replace those of its type, which would repeat at each use.
    const own = description && resolved.description ? without(written, 'description') : written;
    const schema = combine(
      { type: own.type, description },
      own,
      ...validators.map(({ kind }) => VALIDATOR_KEYWORDS[kind]),
    );
    return side === 'reply' && !required && resolved.nullable ? orNull(schema) : schema;
  }
}

const DECIMAL_FORMATS = { 32: 'float', 64: 'double' };

function enumOf({ values }: EnumType): JsonObject {
  const [name, ...others] = new Set(values.map(typeNameOf));
  return { type: others.length === 0 ? name : undefined, enum: values };
}
