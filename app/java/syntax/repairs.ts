import type { JavaFile, SyntaxFault } from './model.ts';
import { linesOf } from './ranges.ts';

/** A guess at the one line that is in mid-edit: the text with it mended, and what was wrong. */
export interface Repair {
  text: string;
  fault: SyntaxFault;
}

/** A line shows its fault only when the parser meets the next few. */
const LINES_BACK = 3;
const COMMENT_LINE = /^\s*(\/\/|\/?\*|$)/;
const UNCLOSED_BODY = /\{[^}]*;\s*$/;
const CLOSED_TOKENS = /"""|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\/\/.*|\/\*.*/g;

/**
 * One unclosed string or brace can make the parser lose all that follows, and blame a line far
 * away. These mends keep every position, and come in the order in which they are worth trying.
 */
export function* repairsOf(file: JavaFile, errorLines: number[]): Iterable<Repair> {
  const lines = linesOf(file.text);
  const code = lines.flatMap((text, index) => (COMMENT_LINE.test(text) ? [] : [index + 1]));
  const textAt = (line: number): string => lines[line - 1] ?? '';
  const repair = (line: number, text: string, message: string, missing?: string): Repair => {
    const endColumn = textAt(line).trimEnd().length + 1;
    const column = missing ? endColumn : textAt(line).search(/\S/) + 1;
    const location = { file: file.path, line, column, endLine: line, endColumn };
    return { text: lines.with(line - 1, text).join('\n'), fault: { message, location, missing } };
  };

  const unclosed = code.find((line) => textAt(line).replace(CLOSED_TOKENS, '').includes('"'));
  if (unclosed) yield repair(unclosed, '', 'A string on this line is not closed.');
  const suspects = new Set(
    errorLines.flatMap((error) =>
      code
        .filter((line) => line <= error)
        .slice(-LINES_BACK - 1)
        .reverse(),
    ),
  );
  // Blanking the next method's header would also mend these, by fusing the two bodies.
  const unclosedBodies = [...suspects].filter((line) => UNCLOSED_BODY.test(textAt(line)));
  for (const line of new Set([...unclosedBodies, ...suspects])) {
    const text = textAt(line);
    const missing = likelyEndOf(text);
    yield repair(line, text + missing, `"${missing}" is missing here.`, missing);
    const known = file.syntaxErrors.find(({ location }) => location.line === line);
    const blanked = repair(line, '', 'This line is not complete or valid Java.');
    yield known && !known.missing ? { ...blanked, fault: known } : blanked;
  }
}

function likelyEndOf(line: string): string {
  if (/[;{}]\s*$/.test(line)) return '}';
  if (/\b(class|interface|enum|record)\s/.test(line)) return '{';
  return line.split('(').length > line.split(')').length ? ')' : ';';
}
