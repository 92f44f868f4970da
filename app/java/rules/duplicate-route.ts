import type { Annotation } from '../syntax/model.ts';
import { annotationOf, argumentOf } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';
import { clashes, operationsOf, placeOf } from './support/search.ts';

export const duplicateRoute: Rule = {
  id: 'duplicate-route',
  severity: 'error',
  summary: 'Two operations must not share a path.',
  *check(project) {
    const routed = operationsOf(project).flatMap(
      ({ method, operation: { route, functionName } }) => {
        const mapping = annotationOf(method, 'PostMapping');
        return mapping && 'path' in route
          ? [{ mapping, functionName, path: route.path, key: route.path + conditionsOf(mapping) }]
          : [];
      },
    );
    for (const [{ mapping, path }, first] of clashes(routed, ({ key }) => key)) {
      yield {
        at: mapping.location,
        message: `${path} is already the route of ${first.functionName}, at ${placeOf(first.mapping.location)}.`,
      };
    }
  },
};

/** Spring can tell two mappings of one path apart by a header, such as `X-Confiqure-Operation`. */
function conditionsOf(mapping: Annotation): string {
  return argumentOf(mapping, 'headers')?.text ?? '';
}
