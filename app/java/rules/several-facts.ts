import type { Rule } from './rule.ts';
import { clashes, placeOf } from './support/search.ts';

export const severalFacts: Rule = {
  id: 'several-facts',
  severity: 'warning',
  summary: 'A project should have one `Facts` class.',
  *check({ objects }) {
    const facts = objects.filter(({ object }) => object.kind === 'FACTS');
    for (const [{ annotation }, first] of clashes(facts, ({ object }) => object.kind)) {
      yield {
        at: annotation.location,
        message: `${first.object.name}, at ${placeOf(first.declaration.location)}, is already the Facts class. The platform keeps only the one that is pushed last.`,
      };
    }
  },
};
