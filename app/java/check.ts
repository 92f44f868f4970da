import type { Diagnostic } from '../contract/diagnostic.ts';
import type { JavaProject } from './project.ts';
import { type Rule, runRules } from './rules/rule.ts';
import { syntaxError } from './rules/syntax-error.ts';
import { unresolvedType } from './rules/unresolved-type.ts';

export const RULES: readonly Rule[] = [syntaxError, unresolvedType];

/** Every diagnostic of a project, those of reading it included, by file and position. */
export function checkJavaProject(project: JavaProject): Diagnostic[] {
  return runRules(RULES, project);
}
