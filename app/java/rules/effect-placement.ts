import { isPublic } from '../syntax/queries.ts';
import { isToolClass } from '../tools/tool-class.ts';
import type { Rule } from './rule.ts';
import { usesOf } from './support/search.ts';

export const effectPlacement: Rule = {
  id: 'effect-placement',
  severity: 'error',
  summary: '`Effect` goes on a public method of a top-level tool class.',
  *check(project) {
    for (const { annotation, declaration, type } of usesOf(project, 'Confiqure.Effect')) {
      const isMethod = type.methods.some((method) => method === declaration);
      if (isMethod && isPublic(declaration) && isToolClass(type) && !type.outer) continue;
      yield {
        at: annotation.location,
        message: `An Effect belongs on a public method of a top-level tool class, which ${declaration.name} is not.`,
      };
    }
  },
};
