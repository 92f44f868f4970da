import type { JavaFile, SyntaxFault } from './model.ts';
import { linesOf } from './ranges.ts';

/** A guess at the one line that is in mid-edit: the text with it mended, and what was wrong. */
export interface Repair {
  text: string;
  fault: SyntaxFault;
}

/** A line's number, and its text without strings and comments. */
type BareLine = [line: number, text: string];

/** A line shows its fault only when the parser meets the next few. */
const LINES_BACK = 3;
const COMMENT_LINE = /^\s*(\/\/|\/?\*|$)/;
const STATEMENT_END = /[;{}]\s*$/;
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

  const bare = code.map((line): BareLine => [line, textAt(line).replace(CLOSED_TOKENS, '')]);

  const unclosed = bare.find(([, text]) => text.includes('"'));
  if (unclosed) yield repair(unclosed[0], '', 'A string on this line is not closed.');
  const [parenthesis] = balanceOf(bare, /[()]/g).unclosed;
  if (!parenthesis) {
    for (const [line, brace] of missingBraces(bare, errorLines[0] ?? Infinity)) {
      yield repair(line, withEnd(textAt(line), brace), `"${brace}" is missing here.`, brace);
    }
  }
  const nearErrors = errorLines.flatMap((error) =>
    code
      .filter((line) => line <= error)
      .slice(-LINES_BACK - 1)
      .reverse(),
  );
  for (const line of new Set(parenthesis ? [parenthesis, ...nearErrors] : nearErrors)) {
    const text = textAt(line);
    const missing = likelyEndOf(text);
    yield repair(line, withEnd(text, missing), `"${missing}" is missing here.`, missing);
    const known = file.syntaxErrors.find(({ location }) => location.line === line);
    const blanked = repair(line, '', 'This line is not complete or valid Java.');
    yield known && !known.missing ? { ...blanked, fault: known } : blanked;
  }
}

/** The parser notices a missing brace only at the next member's header, or at the end of the file. */
function missingBraces(lines: BareLine[], noticed: number): [line: number, brace: string][] {
  const { unclosed, unopened } = balanceOf(lines, /[{}]/g);
  if (unclosed.length === 1) {
    const last = lines.findLast(([line, text]) => line < noticed && STATEMENT_END.test(text));
    return last ? [[last[0], '}']] : [];
  }
  if (unopened !== 1) return [];
  return lines
    .filter(([line, text], index) => line <= noticed && opensBlock(text, lines[index + 1]?.[1]))
    .slice(-LINES_BACK)
    .reverse()
    .map(([line]) => [line, '{']);
}

/** A line that ends as a header does, above one that is indented as its body would be. */
function opensBlock(text: string, next = ''): boolean {
  return /[\w)>]\s*$/.test(text) && next.search(/\S/) > text.search(/\S/) && /^\s*[\w@]/.test(next);
}

/** For one kind of bracket: the lines of those that nothing closes, and how many close nothing. */
function balanceOf(lines: BareLine[], brackets: RegExp): { unclosed: number[]; unopened: number } {
  const unclosed: number[] = [];
  let unopened = 0;
  for (const [line, text] of lines) {
    for (const bracket of text.match(brackets) ?? []) {
      if (bracket === '(' || bracket === '{') unclosed.push(line);
      else if (!unclosed.pop()) unopened++;
    }
  }
  return { unclosed, unopened };
}

/** A comment at the end of the line would swallow the token, so it goes. */
function withEnd(line: string, token: string): string {
  return line.replace(CLOSED_TOKENS, (text) => (text.startsWith('//') ? '' : text)) + token;
}

function likelyEndOf(line: string): string {
  if (STATEMENT_END.test(line)) return '}';
  if (/\b(class|interface|enum|record)\s/.test(line)) return '{';
  return line.split('(').length > line.split(')').length ? ')' : ';';
}
