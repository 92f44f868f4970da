import type { Rule } from './rule.ts';
import { inliningFix, isLiteral, literalValuesOf, titleOf } from './support/literals.ts';

export const literalRequired: Rule = {
  id: 'literal-required',
  severity: 'error',
  summary: 'Names, paths, addresses, gates and consent texts must be string literals.',
  *check(project) {
    for (const each of literalValuesOf(project)) {
      if (isLiteral(each.value)) continue;
      yield {
        at: each.value.location,
        message: `${titleOf(each)} must be a string literal: the platform reads the source and evaluates nothing.`,
        fix: inliningFix(each, project),
      };
    }
  },
};
