import type { Rule } from './rule.ts';
import { replacement, stringLiteral } from './support/fixes.ts';
import { pathValuesOf } from './support/literals.ts';

export const relativePath: Rule = {
  id: 'relative-path',
  severity: 'warning',
  summary: "A tool class's path should start with a slash.",
  *check(project) {
    for (const { value, declaration, type } of pathValuesOf(project)) {
      if (declaration !== type || value.kind !== 'string' || /^(\/|$)/.test(value.value)) continue;
      yield {
        at: value.location,
        message: `Spring serves this at /${value.value}, but the vendor's push sends it without the leading slash.`,
        fix: replacement('Add the slash', value.location, stringLiteral(`/${value.value}`)),
      };
    }
  },
};
