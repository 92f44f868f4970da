import { getOwn, isJsonObject } from './value.ts';
import type { JsonValue } from './value.ts';

/** Extends a JSON Pointer (RFC 6901) by one key or index. */
export function childPointer(parent: string, key: string | number): string {
  const isPlain = typeof key === 'number' || !/[~/]/.test(key);
  return `${parent}/${isPlain ? key : key.replaceAll('~', '~0').replaceAll('/', '~1')}`;
}

export function pointerKeys(pointer: string): string[] {
  return pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));
}

export function valueAtPointer(root: JsonValue, pointer: string): JsonValue | undefined {
  return pointerKeys(pointer).reduce(childOf, root);
}

/** A copy of `root` with another value at a pointer whose parent exists. */
export function replaceAt(root: JsonValue, pointer: string, value: JsonValue): JsonValue {
  const replace = (parent: JsonValue | undefined, [key, ...rest]: string[]): JsonValue => {
    if (key === undefined) return value;
    const child = replace(childOf(parent, key), rest);
    if (Array.isArray(parent)) return parent.with(Number(key), child);
    return { ...(isJsonObject(parent) ? parent : {}), [key]: child };
  };
  return replace(root, pointerKeys(pointer));
}

function childOf(parent: JsonValue | undefined, key: string): JsonValue | undefined {
  if (Array.isArray(parent)) return parent[Number(key)];
  return isJsonObject(parent) ? getOwn(parent, key) : undefined;
}
