import type { Node } from 'web-tree-sitter';
import type { JavaFile, SyntaxFault } from './model.ts';
import { locate, textOf } from './nodes.ts';

const QUOTED_LENGTH = 40;

export function syntaxErrorsIn(node: Node, file: JavaFile): SyntaxFault[] {
  if (node.isMissing) return [missingToken(node, file)];
  if (!node.hasError) return [];
  if (node.isError) return [unexpectedText(node, file)];
  return node.children.flatMap((child) => syntaxErrorsIn(child, file));
}

function missingToken(node: Node, file: JavaFile): SyntaxFault {
  const location = locate(node, file);
  if (node.isNamed) return { message: 'A name or value is missing here.', location };
  return { message: `"${node.type}" is missing here.`, location, missing: node.type };
}

function unexpectedText(node: Node, file: JavaFile): SyntaxFault {
  const [line = ''] = textOf(node, file).split(/[\r\n]/, 1);
  const quoted = line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}…` : line;
  return { message: `Java does not allow "${quoted}" here.`, location: locate(node, file) };
}
