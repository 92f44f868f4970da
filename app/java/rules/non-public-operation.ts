import { annotationOf, isPublic } from '../syntax/queries.ts';
import { partOf } from '../syntax/ranges.ts';
import { mappingOf } from '../tools/mappings.ts';
import type { Rule } from './rule.ts';
import { replacement } from './support/fixes.ts';

export const nonPublicOperation: Rule = {
  id: 'non-public-operation',
  severity: 'warning',
  summary: 'A mapped method of a tool class should be public.',
  *check({ tools }) {
    for (const method of tools.flatMap(({ declaration }) => declaration.methods)) {
      if (isPublic(method) || !(mappingOf(method) ?? annotationOf(method, 'Confiqure.Browser')))
        continue;
      const hasAccess = method.modifiers.some(
        (keyword) => keyword === 'private' || keyword === 'protected',
      );
      const canPrefix = !hasAccess && method.typeParameters.length === 0;
      yield {
        at: method.location,
        message: `${method.name} is not public, so it is not an operation and the model never sees it.`,
        fix: canPrefix
          ? replacement('Make it public', partOf(method.returnType.location, 0, 0), 'public ')
          : undefined,
      };
    }
  },
};
