import { findNodeAtLocation, parseTree } from 'jsonc-parser';
import { tryParseJson } from '../../app/json/parse.ts';
import { pointerKeys } from '../../app/json/pointer.ts';
import type { TextRange } from '../ui/text-lines.ts';

/**
 * Where the value at a JSON Pointer starts in a text: a scalar whole, or a container's bracket.
 * For a missing property, the bracket of the nearest container that is there.
 */
export function rangeOfPointer(text: string, pointer: string): TextRange | undefined {
  let node = tryParseJson(text) === undefined ? undefined : parseTree(text);
  if (!node) return undefined;
  for (const key of pointerKeys(pointer)) {
    const child = findNodeAtLocation(node, [node.type === 'array' ? Number(key) : key]);
    if (!child) break;
    node = child;
  }
  return { start: node.offset, end: node.offset + (node.children ? 1 : node.length) };
}
