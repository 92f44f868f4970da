import type { Variable } from '../syntax/model.ts';
import { annotationOf, argumentOf, simpleNameOf } from '../syntax/queries.ts';
import { mappingOf } from '../tools/mappings.ts';
import { bodyParametersOf } from '../tools/parameters.ts';
import type { Rule } from './rule.ts';
import { operationsOf } from './support/search.ts';

export const unfilledParameter: Rule = {
  id: 'unfilled-parameter',
  severity: 'warning',
  summary: 'An operation should need no path variable and no query parameter.',
  *check(project) {
    for (const {
      method,
      operation: { route },
    } of operationsOf(project)) {
      if (!('path' in route)) continue;
      const placeholder = /\$?\{[^}]*\}/.exec(route.path)?.[0];
      if (placeholder)
        yield {
          at: (mappingOf(method) ?? method).location,
          message: `The engine posts to ${route.path} as it is written, and never fills ${placeholder}.`,
        };
      if (bodyParametersOf(method).length === 0) continue;
      for (const parameter of method.parameters.filter(isRequiredQuery)) {
        yield {
          at: parameter.extent,
          message: `The engine sends only the body, so Spring would refuse every call for lack of ${parameter.name}. Move it into the request class.`,
        };
      }
    }
  },
};

function isRequiredQuery(parameter: Variable): boolean {
  const query = annotationOf(parameter, 'RequestParam');
  if (!query || argumentOf(query, 'defaultValue')) return false;
  return (
    argumentOf(query, 'required')?.text !== 'false' &&
    simpleNameOf(parameter.type.name) !== 'Optional'
  );
}
