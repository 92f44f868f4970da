import type { SourceLocation } from '../../../contract/location.ts';
import { memoised } from '../../../contract/memo.ts';
import type { JavaModel } from '../../model.ts';
import type { TypeDeclaration } from '../../syntax/model.ts';
import { annotationsIn, type AnnotationUse, simpleNameOf } from '../../syntax/queries.ts';
import type { JavaOperation, JavaTool } from '../../tools/tool-class.ts';
import { hierarchyOf, rawTypeOf } from '../../types/java-type.ts';

export interface ToolOperation extends JavaOperation {
  tool: JavaTool;
}

export const operationsOf: (project: JavaModel) => readonly ToolOperation[] = memoised(
  ({ tools }) =>
    tools.flatMap((tool) =>
      tool.operations.map(({ method, operation }) => ({ method, operation, tool })),
    ),
);

const usesByName = memoised(({ files }: JavaModel) =>
  Map.groupBy(files.flatMap(annotationsIn), ({ annotation }) => annotation.name),
);

export function usesOf(project: JavaModel, annotationName: string): AnnotationUse[] {
  return usesByName(project).get(annotationName) ?? [];
}

/** Each item whose key an earlier one has, with the first of those. */
export function clashes<Item>(
  items: Item[],
  keyOf: (item: Item) => string,
): [later: Item, first: Item][] {
  return [...Map.groupBy(items, keyOf).values()].flatMap(([first, ...others]) =>
    first ? others.map((later): [Item, Item] => [later, first]) : [],
  );
}

export function placeOf({ file, line }: SourceLocation): string {
  return `${file}:${line}`;
}

export const CHECK_INTERFACES = { validate: 'ConfiqureValidator', verify: 'ConfiqureVerifier' };

export function hasSupertype(type: TypeDeclaration, name: string, project: JavaModel): boolean {
  return hierarchyOf(rawTypeOf(type), project.resolver).some(
    (supertype) => simpleNameOf(supertype.name) === name,
  );
}

/** Whether the engine calls the operation to check a value, with no model involved. */
export function isHostCheck({ method, tool }: ToolOperation, project: JavaModel): boolean {
  const { name } = method;
  if (name !== 'validate' && name !== 'verify') return false;
  return hasSupertype(tool.declaration, CHECK_INTERFACES[name], project);
}

/** A name in any style as lower-case words: `pickupAt` and `pickup_at` are `pickup at`. */
export function wordsOf(name: string): string {
  return name.replace(/(?<=[a-z\d])(?=[A-Z])|[-_.]/g, ' ').toLowerCase();
}
