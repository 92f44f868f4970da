import type { SourceLocation } from '../../contract/location.ts';

export type Cursor = Pick<SourceLocation, 'file' | 'line' | 'column'>;

/** What surrounds the cursor. It is told from tokens, since text in mid-edit seldom parses. */
export interface Surroundings {
  /** The name up to the cursor, with its dots and any `@`. */
  typed: string;
  /** The rest of the line. */
  rest: string;
  within: 'code' | 'comment' | 'string';
  /** The innermost annotation whose parentheses are open, as written. */
  annotation?: string;
  /** The member whose value is being written. */
  member?: string;
  /** The members of that annotation that come before the cursor. */
  given: string[];
  /** The line up to the cursor. */
  before: string;
}

const TOKEN =
  /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'|@([\w.]+)\s*\(|\b(\w+)\s*=|[(),;]/g;

export function surroundingsOf(text: string, { line, column }: Cursor): Surroundings {
  const lines = text.split(/\r\n?|\n/);
  const current = lines[line - 1] ?? '';
  const before = current.slice(0, column - 1);
  // The extra character falls inside whatever comment or string is still open.
  const head = `${[...lines.slice(0, line - 1), before].join('\n')} `;

  const open: Pick<Surroundings, 'annotation' | 'member' | 'given'>[] = [];
  let within: Surroundings['within'] = 'code';
  for (const { 0: token, 1: annotation, 2: member, index } of head.matchAll(TOKEN)) {
    const innermost = open.at(-1);
    if (index + token.length === head.length) within = token.startsWith('/') ? 'comment' : 'string';
    else if (annotation || token === '(') open.push({ annotation, given: [] });
    else if (token === ')') open.pop();
    else if (token === ';') open.length = 0;
    else if (innermost && (member || token === ',')) {
      innermost.member = member;
      if (member) innermost.given.push(member);
    }
  }
  const typed = /@?[\p{L}\p{N}_$.]*$/u.exec(before.slice(-MAX_NAME_LENGTH))?.[0] ?? '';
  return { given: [], ...open.at(-1), typed, before, rest: current.slice(column - 1), within };
}

const MAX_NAME_LENGTH = 300;

/** The dotted name up to the end of the word under the cursor. */
export function nameAt({ typed, rest }: Surroundings): string {
  return typed + (/^[\p{L}\p{N}_$]*/u.exec(rest)?.[0] ?? '');
}
