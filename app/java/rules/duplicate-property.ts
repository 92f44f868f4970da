import type { Rule } from './rule.ts';

export const duplicateProperty: Rule = {
  id: 'duplicate-property',
  severity: 'warning',
  summary: 'Two properties of a type should not share a name on the wire.',
  *check({ notes }) {
    for (const { name, location } of notes.shadowed) {
      if (location)
        yield {
          at: location,
          message: `An earlier property is already called "${name}" on the wire, so this one is left out.`,
        };
    }
  },
};
