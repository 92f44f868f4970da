import { memoised } from '../../contract/memo.ts';
import type {
  Annotation,
  Declaration,
  Expression,
  JavaFile,
  TypeDeclaration,
  TypeReference,
} from './model.ts';

/** The first annotation that has one of the names. */
export function annotationOf<Found extends Annotation>(
  owner: { annotations: readonly Found[] },
  ...names: string[]
): Found | undefined {
  return owner.annotations.find((annotation) => names.includes(annotation.name));
}

export function argumentOf(
  annotation: Annotation | undefined,
  name = 'value',
): Expression | undefined {
  return annotation?.arguments.find((argument) => argument.name === name)?.value;
}

/** The elements of an array-valued argument, whose braces Java lets one leave out. */
export function elementsOf(expression: Expression | undefined): Expression[] {
  if (!expression) return [];
  return expression.kind === 'array' ? expression.elements : [expression];
}

export function nestedAnnotationsOf(expression: Expression | undefined): Annotation[] {
  return elementsOf(expression).flatMap((element) =>
    element.kind === 'annotation' ? [element.annotation] : [],
  );
}

/** The simple name of an enum constant or a class literal, however it is qualified. */
export function symbolOf(expression: Expression | undefined): string | undefined {
  if (expression?.kind === 'name') return simpleNameOf(expression.name);
  return expression?.kind === 'class' ? simpleNameOf(expression.type.name) : undefined;
}

export function simpleNameOf(name: string): string {
  return name.slice(name.lastIndexOf('.') + 1);
}

/** The first part of a dotted name. */
export function headOf(name: string): string {
  const dot = name.indexOf('.');
  return dot < 0 ? name : name.slice(0, dot);
}

export function isStatic(declaration: Declaration): boolean {
  return declaration.modifiers.includes('static');
}

export function isPublic(declaration: Declaration): boolean {
  return declaration.modifiers.includes('public');
}

/** Every type of a file, each before those nested in it. */
export const typesIn: (file: JavaFile) => readonly TypeDeclaration[] = memoised((file) =>
  file.types.flatMap(withMemberTypes),
);

function withMemberTypes(type: TypeDeclaration): TypeDeclaration[] {
  return [type, ...type.memberTypes.flatMap(withMemberTypes)];
}

export function supertypesOf(type: TypeDeclaration): TypeReference[] {
  return type.superclass ? [type.superclass, ...type.interfaces] : type.interfaces;
}

/** A reference and all its type arguments, in source order. */
export function referencesIn(reference: TypeReference): TypeReference[] {
  return [reference, ...reference.arguments.flatMap(referencesIn)];
}

/** A type and everything directly in it that can have annotations, nested types aside. */
export function declarationsOf(type: TypeDeclaration): Declaration[] {
  const callables = [...type.constructors, ...type.methods];
  return [
    type,
    ...type.constants,
    ...type.fields,
    ...callables.flatMap((callable) => [callable, ...callable.parameters]),
  ];
}

export interface AnnotationUse {
  annotation: Annotation;
  declaration: Declaration;
  /** The type that is the declaration, or else that holds it. */
  type: TypeDeclaration;
}

/** Every annotation on a declaration of a file, and those in their arguments. */
export const annotationsIn: (file: JavaFile) => readonly AnnotationUse[] = memoised((file) =>
  typesIn(file).flatMap((type) =>
    declarationsOf(type).flatMap((declaration) =>
      declaration.annotations
        .flatMap((annotation) => [annotation, ...nestedAnnotationsOf(argumentOf(annotation))])
        .map((annotation) => ({ annotation, declaration, type })),
    ),
  ),
);
