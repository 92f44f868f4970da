import type { Rule } from './rule.ts';

export const syntaxError: Rule = {
  id: 'syntax-error',
  severity: 'error',
  summary: 'A file must be valid Java.',
  *check({ files }) {
    for (const { message, location } of files.flatMap((file) => file.syntaxErrors)) {
      yield { at: location, message };
    }
  },
};
