import type { Diagnostic, QuickFix, Severity } from '../../contract/diagnostic.ts';
import type { SourceLocation } from '../../contract/location.ts';
import type { JavaModel } from '../model.ts';

export interface Finding {
  at: SourceLocation;
  message: string;
  fix?: QuickFix;
}

export interface Rule {
  id: string;
  severity: Severity;
  /** One sentence that says what must hold. */
  summary: string;
  check(project: JavaModel): Iterable<Finding>;
}

/** The findings of rules, each once, by file and position. */
export function runRules(rules: readonly Rule[], project: JavaModel): Diagnostic[] {
  const diagnostics = new Map<string, Diagnostic>();
  for (const rule of rules) {
    for (const { at, message, fix } of rule.check(project)) {
      diagnostics.set([at.file, at.line, at.column, message].join(':'), {
        ...at,
        severity: rule.severity,
        rule: rule.id,
        message,
        ...(fix && { fixes: [fix] }),
      });
    }
  }
  return [...diagnostics.values()].sort(byPosition);
}

export function byPosition(a: SourceLocation, b: SourceLocation): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}
