import type { Rule } from './rule.ts';
import { usesOf } from './support/search.ts';

export const toolOnMember: Rule = {
  id: 'tool-on-member',
  severity: 'error',
  summary: '`@Confiqure.Tool` goes on a class.',
  *check(project) {
    for (const { annotation, declaration, type } of usesOf(project, 'Confiqure.Tool')) {
      if (declaration === type) continue;
      yield {
        at: annotation.location,
        message: `Since 3.0 only a class can be a tool. Put @Confiqure.Tool on ${type.name}, and each of its public methods is an operation.`,
      };
    }
  },
};
