import type { Node } from 'web-tree-sitter';
import type { JavaFile, SyntaxFault } from './model.ts';
import { isComment, locate, textOf } from './nodes.ts';
import { endOf, linesOf, partOf } from './ranges.ts';

const QUOTED_LENGTH = 40;

/** Lines with valid Java that is newer than the grammar, and that changes no declaration. */
const NEWER_JAVA = [
  /\b(case|instanceof)\s.*\b[A-Z]\w*\.[A-Z]\w*\s*\(.*\)/, // a qualified record pattern
  /\bcase\s.*\b_\s*\)?,.*(->|:)/, // several unnamed patterns
  /^\s*(super|this)\(.*[;,(]\s*$/, // statements before `super()`
  /^\s*import\s+module\s+[\w.]+;/,
  /@[\w.]+\s*\.\.\.\s*\w/, // annotated varargs
];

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
    .filter(
      ({ location }) => !NEWER_JAVA.some((form) => form.test(lines[location.line - 1] ?? '')),
    );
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
