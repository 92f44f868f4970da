import { type JavaType, labelOf, type ProjectType } from './java-type.ts';
import type { TypeUse } from './reading.ts';
import type { JacksonSettings } from './settings.ts';

/** A declared type, with all else that decides how it reads. */
export interface TypeRequest {
  type: ProjectType;
  use: TypeUse;
  settings: JacksonSettings;
  groups: readonly string[];
}

/** One entry of the type table, with the entry whose properties led to it. */
export interface Instance extends TypeRequest {
  id: string;
  parent?: Instance;
}

/** How often a type such as `Nest<T> { Nest<List<T>> next; }` may grow before it is read as raw. */
const MAX_EXPANSIONS = 3;

export function keyOf({ type, use, settings, groups }: TypeRequest): string {
  const { namingStrategy, dateFormat, version } = settings;
  return [identityOf(type), textOf(use), namingStrategy, dateFormat, version, groups].join('|');
}

export function signatureOf(type: JavaType): string {
  if (!type.declaration && type.arguments.length === 0) return labelOf(type);
  const typeArguments = type.arguments.map(signatureOf).join(',');
  return typeArguments ? `${type.name}<${typeArguments}>` : type.name;
}

function identityOf(type: JavaType): string {
  const typeArguments = type.arguments.map(identityOf).join();
  return `${type.declaration?.file.path}:${type.name}${textOf(type.annotations)}<${typeArguments}>`;
}

function textOf(annotations: TypeUse): string {
  return annotations
    .map(
      (each) =>
        `@${each.name}(${each.arguments.map(({ name, value }) => `${name}=${value.text}`).join()})`,
    )
    .join('');
}

function sizeOf(type: JavaType): number {
  return type.arguments.reduce((size, argument) => size + sizeOf(argument), 1);
}

export function isExpanding(type: ProjectType, parent: Instance | undefined): boolean {
  if (type.arguments.length === 0) return false;
  const size = sizeOf(type);
  const smallerSizes = new Set<number>();
  for (let above = parent; above; above = above.parent) {
    if (above.type.declaration !== type.declaration) continue;
    if (sizeOf(above.type) < size) smallerSizes.add(sizeOf(above.type));
  }
  return smallerSizes.size >= MAX_EXPANSIONS;
}
