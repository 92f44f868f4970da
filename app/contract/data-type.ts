import type { SourceLocation } from './location.ts';

/**
 * The type of a value on the wire, whether Java or a JSON Schema declared it. Types are plain JSON,
 * so they cross to the screens and into the store unchanged; recursion goes through `ref`.
 */
export type DataType =
  | AnyType
  | NullType
  | StringType
  | IntegerType
  | DecimalType
  | BooleanType
  | EnumType
  | ListType
  | MapType
  | ObjectType
  | UnionType
  | TypeRef;

export type ResolvedType = Exclude<DataType, TypeRef>;

/** The targets of `ref` types, by id. */
export type TypeTable = Record<string, DataType>;

interface TypeBase {
  /** As its author would write it: `List<Listing>`, `int`, `string`. */
  label: string;
  /** Null is a value of this type: any Java reference type, or a schema that lists null. */
  nullable?: boolean;
  constraints?: Constraint[];
  description?: string;
  /** Where a project's own type is declared. */
  location?: SourceLocation;
}

export interface AnyType extends TypeBase {
  kind: 'any';
  /** The declaration could not be found, so values go unchecked. */
  unresolved?: boolean;
}

export interface NullType extends TypeBase {
  kind: 'null';
}

/**
 * `date-time` and `offset-time` need an offset; `zoned-date-time` may add `[Region/City]` to it.
 * `patterned-time` is a date or time under `@JsonFormat`, whose spelling a `pattern` constraint gives.
 */
export type StringFormat =
  | 'uuid'
  | 'date'
  | 'date-time'
  | 'zoned-date-time'
  | 'local-date-time'
  | 'local-time'
  | 'offset-time'
  | 'year-month'
  | 'month-day'
  | 'duration'
  | 'period'
  | 'iso-duration'
  | 'patterned-time'
  | 'zone-id'
  | 'zone-offset'
  | 'currency'
  | 'uri'
  | 'url'
  | 'char'
  | 'base64';

export interface StringType extends TypeBase {
  kind: 'string';
  format?: StringFormat;
  /** The `DateTimeFormatter` pattern of a `patterned-time`. */
  timePattern?: string;
}

interface QuotableType extends TypeBase {
  /** Jackson writes it as text, under `ToStringSerializer` or `@JsonFormat(shape = STRING)`. */
  isQuoted?: boolean;
}

export interface IntegerType extends QuotableType {
  kind: 'integer';
  /** The width of a signed Java integer; absent when unbounded. */
  bits?: 8 | 16 | 32 | 64;
}

export interface DecimalType extends QuotableType {
  kind: 'decimal';
  /** `float` or `double`; absent when unbounded. */
  bits?: 32 | 64;
}

export interface BooleanType extends QuotableType {
  kind: 'boolean';
}

export interface EnumType extends TypeBase {
  kind: 'enum';
  /** Wire values. Only JSON Schema and `@JsonValue` give any but strings. */
  values: (string | number | boolean)[];
  /** Other accepted spellings (`@JsonAlias`), each with its wire value. */
  aliases?: [alias: string, value: string][];
}

export interface ListType extends TypeBase {
  kind: 'list';
  item: DataType;
  /** The types of the first elements of a tuple; `item` covers the rest. */
  leadingItems?: DataType[];
  /** A Java `Set`. */
  isSet?: boolean;
}

export interface MapType extends TypeBase {
  kind: 'map';
  key: DataType;
  value: DataType;
}

export interface ObjectType extends TypeBase {
  kind: 'object';
  properties: Property[];
  /** The type of undeclared properties. Without it they are refused. */
  additional?: DataType;
  /** `@Confiqure.VerifiedBy` or `ValidatedBy` on the class. */
  hostChecks?: HostCheck[];
}

export interface UnionType extends TypeBase {
  kind: 'union';
  options: DataType[];
  /** The property that tells object options apart. Each option declares it as an enum. */
  discriminator?: string;
}

/** Its own `nullable` and `constraints` add to those of its target. */
export interface TypeRef extends TypeBase {
  kind: 'ref';
  id: string;
}

export interface Property {
  /** The wire name. */
  name: string;
  type: DataType;
  required: boolean;
  /** The Java field's name, where it differs from the wire name. */
  fieldName?: string;
  aliases?: string[];
  description?: string;
  location?: SourceLocation;
  /** Set when Jackson only reads the property (`input`) or only writes it (`reply`). */
  onlyIn?: 'input' | 'reply';
  validators?: Validator[];
  hostChecks?: HostCheck[];
  systemOnly?: boolean;
  secret?: 'PASSWORD' | 'TOKEN' | 'TOTP' | 'OTHER';
  identity?: boolean;
  consent?: { id: string; text: string };
  /** `@Confiqure.Gate` and `SectionGate`, which guard writes to a record. */
  gates?: Gate[];
}

/** Bounds are decimal text, so that none loses a digit. */
export type Constraint = {
  /** False where the hosted engine lets a breach through. */ enforced: boolean;
} & (
  | { kind: 'minimum' | 'maximum'; bound: string; exclusive?: boolean }
  | { kind: 'multipleOf'; bound: string }
  /** Characters of a string, elements of a list, entries of a map or object. */
  | { kind: 'minSize' | 'maxSize'; size: number }
  /** Matches anywhere, as in JSON Schema; a Java `@Pattern` comes anchored. */
  | { kind: 'pattern'; pattern: string }
  | { kind: 'notBlank' }
  | { kind: 'uniqueItems' }
  /** JSON Schema keywords that the model has no term for, as the text of a self-contained schema. */
  | { kind: 'schema'; schema: string }
);

export interface Validator {
  kind:
    | 'Email'
    | 'NAPhoneNumber'
    | 'UKPhoneNumber'
    | 'WorldPhoneNumber'
    | 'USZipCode'
    | 'PRODUCT_CODE'
    | 'ADDRESS';
  message?: string;
}

/** A check that the host makes: `ValidatedBy` calls `validate`, `VerifiedBy` calls `verify`. */
export interface HostCheck {
  /** The simple name of the tool class that checks. */
  className: string;
  method: 'validate' | 'verify';
  message?: string;
}

export interface Gate {
  requires: string;
  message?: string;
  location?: SourceLocation;
}

/** Follows references. A dangling or circular one reads as an unresolved type. */
export function resolveType(type: DataType, types: TypeTable): ResolvedType {
  let resolved = type;
  for (let hops = 0; resolved.kind === 'ref'; hops++) {
    const target = hops < MAX_REFERENCE_HOPS ? types[resolved.id] : undefined;
    if (!target) return { kind: 'any', label: type.label, unresolved: true };
    resolved = withUse(target, resolved);
  }
  return resolved;
}

const MAX_REFERENCE_HOPS = 50;

function withUse(target: DataType, { nullable, constraints }: TypeRef): DataType {
  if (!constraints && (!nullable || target.nullable)) return target;
  return {
    ...target,
    nullable: nullable || target.nullable,
    constraints: constraints ? [...(target.constraints ?? []), ...constraints] : target.constraints,
  };
}

export function isQuoted(type: DataType): boolean {
  return 'isQuoted' in type && type.isQuoted === true;
}
