import { parseTree } from 'jsonc-parser';
import type { Node } from 'jsonc-parser';
import type { SourceLocation } from '../contract/location.ts';
import { pointerKeys } from '../json/pointer.ts';

/** Finds a value in JSON text, or the nearest one around it. */
export function jsonLocator(
  text: string,
  file: string,
): (pointer: string) => SourceLocation | undefined {
  const root = parseTree(text);
  const lineStarts = [
    0,
    ...Array.from(text.matchAll(/\r\n?|\n/g), (end) => end.index + end[0].length),
  ];

  function positionOf(offset: number): [line: number, column: number] {
    let [low, high] = [0, lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((lineStarts[middle] ?? 0) <= offset) low = middle;
      else high = middle;
    }
    return [low + 1, offset - (lineStarts[low] ?? 0) + 1];
  }

  return (pointer) => {
    if (!root) return undefined;
    const { offset, length } = nearest(root, pointerKeys(pointer));
    const [line, column] = positionOf(offset);
    const [endLine, endColumn] = positionOf(offset + length);
    return { file, line, column, endLine, endColumn };
  };
}

function nearest(node: Node, [key, ...keys]: string[]): Node {
  if (key === undefined) return node;
  const child =
    node.type === 'array'
      ? node.children?.[Number(key)]
      : node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
  return child ? nearest(child, keys) : node;
}
