import { isPublic } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';
import { replacement } from './support/fixes.ts';

export const publicInAnnotation: Rule = {
  id: 'public-in-annotation',
  severity: 'warning',
  summary: 'The annotations of a non-public method should not hold the word `public`.',
  *check({ tools }) {
    for (const method of tools.flatMap(({ declaration }) => declaration.methods)) {
      if (isPublic(method)) continue;
      const word = method.annotations
        .flatMap((annotation) => annotation.arguments)
        .find(({ value }) => /\bpublic\b/.test(value.text))?.value;
      if (!word) continue;
      yield {
        at: word.location,
        message: `The vendor's push takes this "public" for a modifier, and makes ${method.name} an operation. Reword it, or spell it \\u0070ublic.`,
        fix: replacement(
          'Escape its first letter',
          word.location,
          word.text.replace(/\bpublic\b/g, '\\u0070ublic'),
        ),
      };
    }
  },
};
