import type { Rule } from './rule.ts';
import { usesOf } from './support/search.ts';

export const legacyAnnotation: Rule = {
  id: 'legacy-annotation',
  severity: 'error',
  summary: '`@Confiqure` itself is no longer an annotation.',
  *check(project) {
    for (const { annotation } of usesOf(project, 'Confiqure')) {
      yield {
        at: annotation.location,
        message:
          'This form was removed in 3.0. Use @Confiqure.Setting or @Confiqure.List for an object, and @Confiqure.Tool for a tool class.',
      };
    }
  },
};
