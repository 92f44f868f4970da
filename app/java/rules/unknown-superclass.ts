import type { Rule } from './rule.ts';

export const unknownSuperclass: Rule = {
  id: 'unknown-superclass',
  severity: 'warning',
  summary: 'A type that ships should extend only classes of the project.',
  *check({ notes }) {
    for (const { name, location } of notes.unknownSuperclasses) {
      yield {
        at: location,
        message: `${name} is not in the project, so neither the platform nor this check can see the fields that it adds.`,
      };
    }
  },
};
