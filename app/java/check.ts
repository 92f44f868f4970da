import type { Diagnostic, Severity } from '../contract/diagnostic.ts';
import type { JavaModel } from './model.ts';
import { RULES } from './rules/all.ts';
import { runRules } from './rules/rule.ts';

/** Every diagnostic of a project, those of reading it included, by file and position. */
export function checkJavaProject(project: JavaModel, only?: Severity): Diagnostic[] {
  return runRules(only ? RULES.filter(({ severity }) => severity === only) : RULES, project);
}
