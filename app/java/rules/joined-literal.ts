import type { Rule } from './rule.ts';
import { inliningFix, isLiteral, manifestValuesOf, titleOf } from './support/literals.ts';

export const joinedLiteral: Rule = {
  id: 'joined-literal',
  severity: 'warning',
  summary: 'A name, path or address should be one literal, because the push misreads a joined one.',
  *check(project) {
    for (const each of manifestValuesOf(project)) {
      if (each.value.kind !== 'sum' || !isLiteral(each.value)) continue;
      const misreading =
        each.member === 'path' ? 'only its first part' : 'its quotes and plus signs too';
      yield {
        at: each.value.location,
        message: `${titleOf(each)} is joined with +, and the vendor's push sends ${misreading}. Write it as one literal.`,
        fix: inliningFix(each, project),
      };
    }
  },
};
