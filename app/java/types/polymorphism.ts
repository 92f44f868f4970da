import type { DataType, ObjectType } from '../../contract/data-type.ts';
import { inScope, type ScopedAnnotation } from '../names/annotation-values.ts';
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
import type { Reading } from './reading.ts';

const DEFAULT_PROPERTIES: Record<string, string> = {
  NAME: '@type',
  SIMPLE_NAME: '@type',
  CLASS: '@class',
  MINIMAL_CLASS: '@c',
};

/** How `@JsonTypeInfo` writes which subtype a value is. */
interface Tagging {
  annotation: ScopedAnnotation;
  use: string;
  include: string;
  property: string;
}

function taggingOf(type: TypeDeclaration, { resolver, values }: Reading): Tagging | undefined {
  const annotation = annotationOf(inheritedAnnotationsOf(type, resolver), 'JsonTypeInfo');
  const use = symbolOf(argumentOf(annotation, 'use')) ?? 'NONE';
  const defaultProperty = DEFAULT_PROPERTIES[use];
  if (!annotation || !defaultProperty) return undefined;
  const include = symbolOf(argumentOf(annotation, 'include')) ?? 'PROPERTY';
  return {
    annotation,
    use,
    include,
    property: values.text(annotation, 'property') ?? defaultProperty,
  };
}

export function discriminatorOf(type: TypeDeclaration, reading: Reading): string | undefined {
  const tagging = taggingOf(type, reading);
  return tagging?.include.endsWith('PROPERTY') ? tagging.property : undefined;
}

export function isConcrete(type: TypeDeclaration): boolean {
  return type.kind !== 'interface' && !type.modifiers.includes('abstract');
}

/** The concrete types below a type that `@JsonSubTypes` or sealing lists, at any depth. */
export function subtypesOf(type: ProjectType, resolver: Resolver): ProjectType[] {
  const { declaration } = type;
  const isTagged = annotationOf(inheritedAnnotationsOf(declaration, resolver), 'JsonTypeInfo');
  if (!isTagged && isConcrete(declaration)) return [];
  const found = new Map([[declaration, type]]);
  for (const parent of found.values()) {
    for (const subtype of listedSubtypesOf(parent.declaration, resolver)) {
      if (!found.has(subtype)) found.set(subtype, specialise(subtype, parent, resolver));
    }
  }
  return [...found.values()].slice(1).filter((each) => isConcrete(each.declaration));
}

function listedSubtypesOf(type: TypeDeclaration, resolver: Resolver): TypeDeclaration[] {
  const registered = registrationsOf(type, resolver).map(({ subtype }) => subtype);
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
function registrationsOf(type: TypeDeclaration, resolver: Resolver): Registration[] {
  return inheritedAnnotationsOf(type, resolver)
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
export function withTypeId(object: ObjectType, type: TypeDeclaration, reading: Reading): DataType {
  const tagging = taggingOf(type, reading);
  if (!tagging || !isConcrete(type)) return object;
  const { label } = object;
  const ids = typeIdsOf(type, tagging, reading);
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

function typeIdsOf(type: TypeDeclaration, tagging: Tagging, reading: Reading): string[] {
  const { resolver, values } = reading;
  const nestedName = enclosingTypesOf(type)
    .map(({ name }) => name)
    .reverse()
    .join('$');
  const { packageName } = type.file;
  const binaryName = packageName ? `${packageName}.${nestedName}` : nestedName;
  if (tagging.use === 'CLASS') return [binaryName];
  if (tagging.use === 'MINIMAL_CLASS') return [`.${nestedName}`, binaryName];
  const registered = registrationsOf(type, resolver)
    .filter(({ subtype }) => subtype === type)
    .flatMap(({ entry }) => [...values.texts(entry, 'name'), ...values.texts(entry, 'names')]);
  if (registered.length > 0) return [...new Set(registered)];
  const own = annotationOf({ annotations: inScope(type.annotations, type) }, 'JsonTypeName');
  return [values.text(own) ?? (tagging.use === 'SIMPLE_NAME' ? type.name : nestedName)];
}
