import { annotationOf } from '../syntax/queries.ts';
import { OBJECT_KINDS } from '../tools/record-object.ts';
import type { Rule } from './rule.ts';
import { usesOf } from './support/search.ts';

export const gatePlacement: Rule = {
  id: 'gate-placement',
  severity: 'warning',
  summary: 'A `ToolGate` goes on an object.',
  *check(project) {
    for (const { annotation, declaration } of usesOf(project, 'Confiqure.ToolGate')) {
      if (annotationOf(declaration, ...OBJECT_KINDS.keys())) continue;
      yield {
        at: annotation.location,
        message: `${declaration.name} is not an object, so this gate has no record to read and guards nothing. Move it to a Setting or List class.`,
      };
    }
  },
};
