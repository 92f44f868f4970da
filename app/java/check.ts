import type { Diagnostic } from '../contract/diagnostic.ts';
import type { JavaModel } from './model.ts';
import { RULES } from './rules/all.ts';
import { runRules } from './rules/rule.ts';

/** Every diagnostic of a project, those of reading it included, by file and position. */
export function checkJavaProject(project: JavaModel): Diagnostic[] {
  return runRules(RULES, project);
}
