import type { Node } from 'web-tree-sitter';
import type { JavaFile, SyntaxFault } from './model.ts';
import { isNewerJava } from './newer-java.ts';
import { isComment, locate, textOf } from './nodes.ts';
import { endOf, linesOf, partOf } from './ranges.ts';

const QUOTED_LENGTH = 40;

/** The parser's errors, outermost first. */
export function errorNodesIn(node: Node): Node[] {
  if (!node.hasError) return [];
  const inner = node.children.flatMap(errorNodesIn);
  return node.isError || node.isMissing ? [node, ...inner] : inner;
}

export function syntaxErrorsIn(root: Node, file: JavaFile): SyntaxFault[] {
  const nodes = errorNodesIn(root);
  const lines = nodes.length > 0 ? linesOf(file.text) : [];
  return nodes
    .map((node) => (node.isMissing ? missingToken(node, file) : unexpectedText(node, file)))
    .filter(({ location }) => !isNewerJava(lines[location.line - 1] ?? ''));
}

function missingToken(node: Node, file: JavaFile): SyntaxFault {
  // The parser puts the gap after any comments, but it belongs where the code stops.
  const before = node.parent?.children.findLast(
    (sibling) => !isComment(sibling) && !sibling.isMissing && sibling.endIndex <= node.startIndex,
  );
  const location = endOf(locate(before ?? node, file));
  if (node.isNamed) return { message: 'A name or value is missing here.', location };
  return { message: `"${node.type}" is missing here.`, location, missing: node.type };
}

function unexpectedText(node: Node, file: JavaFile): SyntaxFault {
  const [line = ''] = linesOf(textOf(node, file));
  const quoted = line.length > QUOTED_LENGTH ? `${line.slice(0, QUOTED_LENGTH)}…` : line;
  return {
    message: `This is not valid Java here: ${quoted}`,
    location: partOf(locate(node, file), 0, line.length),
  };
}
