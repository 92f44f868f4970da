import type { SourceLocation } from './location.ts';

export type Severity = 'error' | 'warning';

export interface TextEdit extends SourceLocation {
  text: string;
}

/** A mend that is certain enough to apply with one click. */
export interface QuickFix {
  title: string;
  edits: TextEdit[];
}

/** A fault in a project's own files. An error is what the platform would refuse, or what cannot work. */
export interface Diagnostic extends SourceLocation {
  severity: Severity;
  rule: string;
  message: string;
  fixes?: QuickFix[];
}
