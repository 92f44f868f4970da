import type { Diagnostic, QuickFix, Severity } from '../../contract/diagnostic.ts';
import type { SourceLocation } from '../../contract/location.ts';
import { byPosition, contains } from '../syntax/ranges.ts';
import type { JavaModel } from '../model.ts';
import type { JavaFile } from '../syntax/model.ts';
import { annotationsIn, argumentOf, elementsOf } from '../syntax/queries.ts';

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

export const SYNTAX_RULE = 'syntax-error';

/** The findings of rules, each once, by file and position. */
export function runRules(rules: readonly Rule[], project: JavaModel): Diagnostic[] {
  const diagnostics = new Map<string, Diagnostic>();
  for (const rule of rules) {
    for (const { at, message, fix } of rule.check(project)) {
      if (isSilenced(rule, at, project.index.file(at.file))) continue;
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

function isSilenced(rule: Rule, at: SourceLocation, file: JavaFile | undefined): boolean {
  if (!file || rule.id === SYNTAX_RULE) return false;
  // Once the parser has skipped text, what seems to be missing may only be unread.
  if (file.syntaxErrors.some(({ missing }) => !missing)) return true;
  if (rule.severity === 'error') return false;
  return annotationsIn(file).some(
    ({ annotation, declaration }) =>
      annotation.name === 'SuppressWarnings' &&
      contains(declaration.extent, at) &&
      elementsOf(argumentOf(annotation)).some(({ text }) => text === `"toolclass:${rule.id}"`),
  );
}
