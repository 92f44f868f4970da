import type { Rule } from './rule.ts';
import { replacement } from './support/fixes.ts';

export const quotedAnnotation: Rule = {
  id: 'quoted-annotation',
  severity: 'warning',
  summary: 'A string should not hold the text `@Confiqure`.',
  *check({ files }) {
    for (const at of files.flatMap((file) => file.quotedMentions)) {
      yield {
        at,
        message:
          "The vendor's push takes this text for the removed @Confiqure annotation, and stops. Spell the @ as \\u0040.",
        fix: replacement('Escape the @', at, '\\u0040'),
      };
    }
  },
};
