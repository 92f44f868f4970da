import type { Rule } from './rule.ts';
import { inliningFix, literalValuesOf, operandsOf, titleOf } from './support/literals.ts';

export const textBlock: Rule = {
  id: 'text-block',
  severity: 'error',
  summary: 'Where a string literal is required, it must not be a text block.',
  *check(project) {
    for (const each of literalValuesOf(project)) {
      if (
        !operandsOf(each.value).some((operand) => operand.kind === 'string' && operand.isTextBlock)
      )
        continue;
      yield {
        at: each.value.location,
        message: `${titleOf(each)} is a text block, which the push refuses. Use a plain string literal.`,
        fix: inliningFix(each, project),
      };
    }
  },
};
