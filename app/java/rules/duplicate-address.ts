import type { Rule } from './rule.ts';
import { clashes, placeOf } from './support/search.ts';

export const duplicateAddress: Rule = {
  id: 'duplicate-address',
  severity: 'warning',
  summary: 'Two objects should not share an address.',
  *check({ objects }) {
    for (const [{ annotation, object }, first] of clashes(objects, (each) => each.object.address)) {
      yield {
        at: annotation.location,
        message: `${object.address} is already the address of ${first.object.name}, at ${placeOf(first.declaration.location)}. The platform keeps only one of them.`,
      };
    }
  },
};
