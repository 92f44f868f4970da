import type { Node } from 'web-tree-sitter';
import type { SourceLocation } from '../../contract/location.ts';
import type { JavaFile } from './model.ts';

// Each property of a node but its start is a call into the parser, so the readers ask sparingly.

export function locate(node: Node, file: JavaFile): SourceLocation {
  const { startPosition: start, endPosition: end } = node;
  return {
    file: file.path,
    line: start.row + 1,
    column: start.column + 1,
    endLine: end.row + 1,
    endColumn: end.column + 1,
  };
}

export function textOf(node: Node, file: JavaFile): string {
  return file.text.slice(node.startIndex, node.endIndex);
}

/** A dotted name, without the spaces and comments that may stand between its parts. */
export function dottedName(node: Node, file: JavaFile): string {
  return textOf(node, file).replace(/\/\*[^]*?\*\/|\/\/.*|\s+/g, '');
}

export function isComment(node: Node): boolean {
  return node.type.endsWith('_comment');
}

export function isAnnotation(node: Node): boolean {
  return node.type.endsWith('annotation');
}

/** The named children, without comments and without what the parser skipped. */
export function partsOf(node: Node | null | undefined): Node[] {
  return (
    node?.namedChildren.filter(({ type }) => type !== 'ERROR' && !type.endsWith('_comment')) ?? []
  );
}

export function childOfType(node: Node, type: string): Node | undefined {
  return node.namedChildren.find((child) => child.type === type);
}
