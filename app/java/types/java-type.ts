import { type Annotated, inScope, type ScopedAnnotation } from '../names/annotation-values.ts';
import {
  enclosingTypesOf,
  fileOf,
  headerScopeOf,
  importedName,
  type Resolver,
  type Scope,
} from '../names/resolver.ts';
import type { TypeDeclaration, TypeParameter, TypeReference } from '../syntax/model.ts';
import { simpleNameOf, supertypesOf } from '../syntax/queries.ts';

/** A type with its names resolved and its variables substituted. */
export interface JavaType {
  /** `[]` for an array, whose one argument is its element. Qualified where the source tells the package. */
  name: string;
  arguments: JavaType[];
  /** Present for the project's own types. */
  declaration?: TypeDeclaration;
  annotations: ScopedAnnotation[];
  /** Where the source names it. */
  reference?: TypeReference;
}

export interface ProjectType extends JavaType {
  declaration: TypeDeclaration;
}

/** A scope, with the values of the type variables in it. */
export interface TypeContext {
  scope: Scope;
  variables: ReadonlyMap<string, JavaType>;
}

export const OBJECT: JavaType = { name: 'java.lang.Object', arguments: [], annotations: [] };

export function isProjectType(type: JavaType): type is ProjectType {
  return type.declaration !== undefined;
}

export function rawTypeOf(declaration: TypeDeclaration): ProjectType {
  return { name: declaration.qualifiedName, arguments: [], declaration, annotations: [] };
}

export function labelOf(type: JavaType): string {
  if (type.arguments.length === 0) return simpleNameOf(type.name);
  const labels = type.arguments.map(labelOf);
  if (type.name === '[]') return `${labels[0]}[]`;
  return `${simpleNameOf(type.name)}<${labels.join(', ')}>`;
}

export function javaTypeOf(
  reference: TypeReference,
  context: TypeContext,
  resolver: Resolver,
): JavaType {
  let type = elementTypeOf(reference, context, resolver);
  for (let level = 0; level < reference.dimensions; level++) {
    type = { name: '[]', arguments: [type], annotations: [] };
  }
  if (reference.annotations.length === 0) return type;
  return { ...type, annotations: inScope(reference.annotations, context.scope) };
}

function elementTypeOf(
  reference: TypeReference,
  context: TypeContext,
  resolver: Resolver,
): JavaType {
  const variable = context.variables.get(reference.name);
  if (variable) return variable;
  const typeArguments = reference.arguments.map((each) => javaTypeOf(each, context, resolver));
  if (reference.name === '?') return typeArguments[0] ?? OBJECT;
  const declaration = resolver.findType(reference.name, context.scope);
  const name =
    declaration?.qualifiedName ??
    importedName(reference.name, fileOf(context.scope)) ??
    reference.name;
  return { name, arguments: typeArguments, declaration, annotations: [], reference };
}

/** The context of a type's body. */
export function contextOf(type: ProjectType, resolver: Resolver): TypeContext {
  const [, ...outers] = enclosingTypesOf(type.declaration);
  const empty: TypeContext = { scope: type.declaration, variables: new Map() };
  const outer = bind(
    empty,
    outers.flatMap((each) => each.typeParameters),
    [],
    resolver,
  );
  return bind(outer, type.declaration.typeParameters, type.arguments, resolver);
}

/** Adds type variables to a context. One that is raw or a bare wildcard stands for its bound. */
export function bind(
  context: TypeContext,
  parameters: readonly TypeParameter[],
  values: readonly JavaType[],
  resolver: Resolver,
): TypeContext {
  if (parameters.length === 0) return context;
  const variables = new Map(context.variables);
  const bound = { scope: context.scope, variables };
  for (const [index, { name }] of parameters.entries())
    variables.set(name, values[index] ?? OBJECT);
  for (const { name, bound: limit } of parameters) {
    if (limit && variables.get(name) === OBJECT) {
      variables.set(name, javaTypeOf(limit, bound, resolver));
    }
  }
  return bound;
}

/** A type, then all its supertypes with their arguments substituted, each before its own supertypes. */
export function hierarchyOf(type: ProjectType, resolver: Resolver): JavaType[] {
  const hierarchy: JavaType[] = [];
  const visit = (current: JavaType): void => {
    if (hierarchy.some((seen) => seen.name === current.name)) return;
    hierarchy.push(current);
    if (!isProjectType(current)) return;
    const { variables } = contextOf(current, resolver);
    const context = { scope: headerScopeOf(current.declaration), variables };
    for (const supertype of supertypesOf(current.declaration)) {
      visit(javaTypeOf(supertype, context, resolver));
    }
  };
  visit(type);
  return hierarchy;
}

/** The annotations of a type and of its supertypes, the nearest first, as Jackson inherits them. */
export function inheritedAnnotationsOf(
  type: TypeDeclaration,
  resolver: Resolver,
  use: readonly ScopedAnnotation[] = [],
): Annotated {
  const inherited = resolver.lineageOf(type).flatMap((each) => inScope(each.annotations, each));
  return { annotations: [...use, ...inherited] };
}
