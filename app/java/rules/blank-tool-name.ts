import type { Rule } from './rule.ts';
import { replacement } from './support/fixes.ts';
import { memberValuesOf } from './support/literals.ts';

export const blankToolName: Rule = {
  id: 'blank-tool-name',
  severity: 'warning',
  summary: "A tool's `name` should be left out rather than blank.",
  *check(project) {
    for (const { annotation, value, type } of memberValuesOf(project, {
      'Confiqure.Tool': ['name'],
    })) {
      if (value.kind !== 'string' || value.value.trim()) continue;
      yield {
        at: value.location,
        message: `A blank name should mean ${type.name}, but the vendor's push sends it blank. Leave it out.`,
        fix: replacement('Leave the name out', annotation.location, `@${annotation.writtenName}`),
      };
    }
  },
};
