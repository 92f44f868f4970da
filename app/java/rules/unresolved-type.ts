import type { Rule } from './rule.ts';

export const unresolvedType: Rule = {
  id: 'unresolved-type',
  severity: 'warning',
  summary: 'A type in a request, a reply or an object should be in the project or be well known.',
  *check({ notes }) {
    for (const { name, location } of notes.unresolved) {
      yield { at: location, message: `${name} cannot be resolved, so its values go unchecked.` };
    }
  },
};
