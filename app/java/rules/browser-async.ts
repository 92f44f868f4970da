import { annotationOf } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';
import { operationsOf } from './support/search.ts';

export const browserAsync: Rule = {
  id: 'browser-async',
  severity: 'error',
  summary: 'An operation cannot be both `Browser` and `Async`.',
  *check(project) {
    for (const { method } of operationsOf(project)) {
      const modes = [
        annotationOf(method, 'Confiqure.Browser'),
        annotationOf(method, 'Confiqure.Async'),
      ];
      if (modes.includes(undefined)) continue;
      const later =
        method.annotations.findLast((annotation) => modes.includes(annotation)) ?? method;
      yield {
        at: later.location,
        message: `${method.name} cannot both run in the page (Browser) and answer later from the server (Async).`,
      };
    }
  },
};
