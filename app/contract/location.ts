/** A range in a project file. The path is project-relative with forward slashes; lines and columns count from 1. */
export interface SourceLocation {
  file: string;
  line: number;
  column: number;
  endLine: number;
  /** One past the last character. */
  endColumn: number;
}
