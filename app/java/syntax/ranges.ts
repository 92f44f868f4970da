import type { SourceLocation } from '../../contract/location.ts';

type Position = Pick<SourceLocation, 'line' | 'column'>;

export function contains(range: SourceLocation, { line, column }: Position): boolean {
  return (
    (line - range.line || column - range.column) >= 0 &&
    (range.endLine - line || range.endColumn - column) > 0
  );
}

export function byPosition(a: SourceLocation, b: SourceLocation): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}

/** Some characters of a range's first line, counted from its start. */
export function partOf(range: SourceLocation, offset: number, length: number): SourceLocation {
  const column = range.column + offset;
  return { ...range, column, endLine: range.line, endColumn: column + length };
}

export function endOf(range: SourceLocation): SourceLocation {
  return { ...range, line: range.endLine, column: range.endColumn };
}

export function startOfFile(file: string): SourceLocation {
  return { file, line: 1, column: 1, endLine: 1, endColumn: 1 };
}

export function linesOf(text: string): string[] {
  return text.split(/\r\n?|\n/);
}
