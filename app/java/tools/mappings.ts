import { evaluate } from '../names/annotation-values.ts';
import type { Resolver } from '../names/resolver.ts';
import type {
  Annotation,
  Declaration,
  Expression,
  Method,
  TypeDeclaration,
} from '../syntax/model.ts';
import { annotationOf, argumentOf, elementsOf } from '../syntax/queries.ts';

export const MAPPINGS: readonly string[] = [
  'PostMapping',
  'GetMapping',
  'PutMapping',
  'DeleteMapping',
  'PatchMapping',
  'RequestMapping',
];

/** The Spring mapping of a class or method; `@PostMapping` wins over any other. */
export function mappingOf(declaration: Declaration): Annotation | undefined {
  return MAPPINGS.map((name) => annotationOf(declaration, name)).find(Boolean);
}

export function pathArgumentOf(mapping: Annotation | undefined): Expression | undefined {
  return argumentOf(mapping) ?? argumentOf(mapping, 'path');
}

/**
 * The class's path and the method's, joined, with the leading slash that Spring implies.
 * Undefined when the method has no mapping, or a path cannot be read.
 */
export function pathOf(
  method: Method,
  owner: TypeDeclaration,
  resolver: Resolver,
): string | undefined {
  const [classPath, methodPath] = [owner, method].map((declaration) => {
    const [first] = elementsOf(pathArgumentOf(mappingOf(declaration)));
    return first ? evaluate(first, owner, resolver)?.value.toString() : '';
  });
  if (!mappingOf(method) || classPath === undefined || methodPath === undefined) return undefined;
  return joinPaths(classPath, methodPath);
}

export function joinPaths(classPath: string, methodPath: string): string {
  const parts = [classPath, methodPath].map((part) => part.replace(/^\/+|\/+$/g, ''));
  return `/${parts.filter(Boolean).join('/')}`;
}
