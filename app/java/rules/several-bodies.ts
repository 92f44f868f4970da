import { bodyParametersOf } from '../tools/parameters.ts';
import type { Rule } from './rule.ts';
import { operationsOf } from './support/search.ts';

export const severalBodies: Rule = {
  id: 'several-bodies',
  severity: 'error',
  summary: 'An operation has at most one `@RequestBody`.',
  *check(project) {
    for (const { method } of operationsOf(project)) {
      for (const extra of bodyParametersOf(method).slice(1)) {
        yield {
          at: extra.extent,
          message: `A call has one body, so ${extra.name} cannot be a second @RequestBody. Put the values in one request class.`,
        };
      }
    }
  },
};
