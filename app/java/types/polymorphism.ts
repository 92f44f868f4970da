import type { DataType, ObjectType } from '../../contract/data-type.ts';
import { type Annotated, inScope, type ScopedAnnotation } from '../names/annotation-values.ts';
import { enclosingTypesOf, headerScopeOf, type Resolver } from '../names/resolver.ts';
import type { TypeDeclaration } from '../syntax/model.ts';
import {
  annotationOf,
  argumentOf,
  nestedAnnotationsOf,
  supertypesOf,
  symbolOf,
  typesIn,
} from '../syntax/queries.ts';
import { inheritedAnnotationsOf, OBJECT, type ProjectType, rawTypeOf } from './java-type.ts';
import type { Reading, TypeUse } from './reading.ts';

const DEFAULT_PROPERTIES: Record<string, string> = {
  NAME: '@type',
  SIMPLE_NAME: '@type',
  CLASS: '@class',
  MINIMAL_CLASS: '@c',
};

/** How `@JsonTypeInfo` writes which subtype a value is. */
interface Tagging {
  annotation: ScopedAnnotation;
  id: string;
  include: string;
  property: string;
}

function taggingOf(owner: Annotated, { values }: Reading): Tagging | undefined {
  const annotation = annotationOf(owner, 'JsonTypeInfo');
  const id = symbolOf(argumentOf(annotation, 'use')) ?? 'NONE';
  const defaultProperty = DEFAULT_PROPERTIES[id];
  if (!annotation || !defaultProperty) return undefined;
  const include = symbolOf(argumentOf(annotation, 'include')) ?? 'PROPERTY';
  return {
    annotation,
    id,
    include,
    property: values.text(annotation, 'property') ?? defaultProperty,
  };
}

export function discriminatorOf(type: Annotated, reading: Reading): string | undefined {
  const tagging = taggingOf(type, reading);
  if (!tagging || isExternal(tagging)) return undefined;
  return tagging.include.endsWith('PROPERTY') ? tagging.property : undefined;
}

export function externalTypeIdOf(property: Annotated, reading: Reading): string | undefined {
  const tagging = taggingOf(property, reading);
  return tagging && isExternal(tagging) ? tagging.property : undefined;
}

/** On a class, Jackson takes `EXTERNAL_PROPERTY` for `PROPERTY`. */
function isExternal({ include, annotation }: Tagging): boolean {
  const isOnClass = enclosingTypesOf(annotation.scope)[0]?.annotations.some(
    ({ location }) => location === annotation.location,
  );
  return include === 'EXTERNAL_PROPERTY' && !isOnClass;
}

export function isConcrete(type: TypeDeclaration): boolean {
  return type.kind !== 'interface' && !type.modifiers.includes('abstract');
}

/** The concrete types below a type that `@JsonSubTypes` or sealing lists, at any depth. */
export function subtypesOf(type: ProjectType, resolver: Resolver, use: TypeUse): ProjectType[] {
  const { declaration } = type;
  const isTagged = annotationOf(inheritedAnnotationsOf(declaration, resolver, use), 'JsonTypeInfo');
  if (!isTagged && isConcrete(declaration)) return [];
  const found = new Map([[declaration, type]]);
  for (const parent of found.values()) {
    for (const subtype of listedSubtypesOf(parent.declaration, resolver, use)) {
      if (!found.has(subtype)) found.set(subtype, specialise(subtype, parent, resolver));
    }
  }
  return [...found.values()].slice(1).filter((each) => isConcrete(each.declaration));
}

function listedSubtypesOf(
  type: TypeDeclaration,
  resolver: Resolver,
  use: TypeUse,
): TypeDeclaration[] {
  const registered = registrationsOf(type, resolver, use).map(({ subtype }) => subtype);
  const permitted = type.permits.map(({ name }) => resolver.findType(name, headerScopeOf(type)));
  const isImplicit = type.modifiers.includes('sealed') && type.permits.length === 0;
  return [...registered, ...(isImplicit ? typesIn(type.file) : permitted)]
    .filter((each) => each !== undefined)
    .filter((each) => resolver.lineageOf(each).includes(type));
}

interface Registration {
  entry: ScopedAnnotation;
  subtype: TypeDeclaration | undefined;
}

/** The entries of every `@JsonSubTypes` on a type and above it. */
function registrationsOf(type: TypeDeclaration, resolver: Resolver, use: TypeUse): Registration[] {
  return inheritedAnnotationsOf(type, resolver, use)
    .annotations.filter(({ name }) => name === 'JsonSubTypes')
    .flatMap((list) => inScope(nestedAnnotationsOf(argumentOf(list)), list.scope))
    .map((entry) => ({ entry, subtype: classArgumentOf(entry, 'value', resolver) }));
}

export function classArgumentOf(
  annotation: ScopedAnnotation | undefined,
  name: string,
  resolver: Resolver,
): TypeDeclaration | undefined {
  const literal = argumentOf(annotation, name);
  if (!annotation || literal?.kind !== 'class') return undefined;
  return resolver.findType(literal.type.name, annotation.scope);
}

/** `Ok<T> implements Result<T>`, seen from `Result<Order>`, is `Ok<Order>`. */
function specialise(
  subtype: TypeDeclaration,
  parent: ProjectType,
  resolver: Resolver,
): ProjectType {
  const clause = supertypesOf(subtype).find(
    ({ name }) => resolver.findType(name, headerScopeOf(subtype)) === parent.declaration,
  );
  const typeArguments = subtype.typeParameters.map(({ name }) => {
    const index = clause?.arguments.findIndex((argument) => argument.text === name) ?? -1;
    return parent.arguments[index] ?? OBJECT;
  });
  return { ...rawTypeOf(subtype), arguments: typeArguments };
}

/** Adds the type id that `@JsonTypeInfo` asks for to the object of one concrete type. */
export function withTypeId(
  object: ObjectType,
  type: TypeDeclaration,
  reading: Reading,
  use: TypeUse,
): DataType {
  const tagging = taggingOf(inheritedAnnotationsOf(type, reading.resolver, use), reading);
  if (!tagging || isExternal(tagging)) return object;
  const { label } = object;
  const ids = typeIdsOf(type, tagging, reading, use);
  const tag: DataType = { kind: 'enum', label: 'String', values: ids };
  if (tagging.include === 'WRAPPER_ARRAY') {
    return { kind: 'list', label, leadingItems: [tag, object], item: object };
  }
  if (tagging.include === 'WRAPPER_OBJECT') {
    const [name = type.name] = ids;
    return { kind: 'object', label, properties: [{ name, type: object, required: true }] };
  }
  const required = classArgumentOf(tagging.annotation, 'defaultImpl', reading.resolver) !== type;
  const declared = object.properties.find(({ name }) => name === tagging.property);
  const property = { ...declared, name: tagging.property, type: tag, required, onlyIn: undefined };
  const others = object.properties.filter((each) => each !== declared);
  return { ...object, properties: [property, ...others] };
}

function typeIdsOf(
  type: TypeDeclaration,
  tagging: Tagging,
  reading: Reading,
  use: TypeUse,
): string[] {
  const { resolver, values } = reading;
  const nestedName = enclosingTypesOf(type)
    .map(({ name }) => name)
    .reverse()
    .join('$');
  const { packageName } = type.file;
  const binaryName = packageName ? `${packageName}.${nestedName}` : nestedName;
  if (tagging.id === 'CLASS') return [binaryName];
  if (tagging.id === 'MINIMAL_CLASS') return [`.${nestedName}`, binaryName];
  const registered = registrationsOf(type, resolver, use)
    .filter(({ subtype }) => subtype === type)
    .flatMap(({ entry }) => [...values.texts(entry, 'name'), ...values.texts(entry, 'names')]);
  if (registered.length > 0) return [...new Set(registered)];
  const own = annotationOf({ annotations: inScope(type.annotations, type) }, 'JsonTypeName');
  return [values.text(own) ?? (tagging.id === 'SIMPLE_NAME' ? type.name : nestedName)];
}
