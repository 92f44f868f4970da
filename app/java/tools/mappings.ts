import type { Annotation, Declaration, Expression } from '../syntax/model.ts';
import { annotationOf, argumentOf } from '../syntax/queries.ts';

const MAPPINGS = [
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

/** A class's path and a method's, joined as the push joins them, with the leading slash that Spring implies. */
export function joinPaths(classPath: string, methodPath: string): string {
  const parts = [classPath, methodPath].map((part) => part.replace(/^\/+|\/+$/g, ''));
  return `/${parts.filter(Boolean).join('/')}`;
}
