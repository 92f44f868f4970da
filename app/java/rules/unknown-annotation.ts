import { nearestName } from '../../contract/nearest.ts';
import { VOCABULARY } from '../syntax/annotation-names.ts';
import { annotationsIn } from '../syntax/queries.ts';
import type { Rule } from './rule.ts';

const PREFIX = 'Confiqure.';

export const unknownAnnotation: Rule = {
  id: 'unknown-annotation',
  severity: 'warning',
  summary: 'A `@Confiqure` annotation should be one that version 3.2 has.',
  *check({ files }) {
    for (const { annotation } of files.flatMap(annotationsIn)) {
      const name = annotation.name.slice(PREFIX.length);
      if (!annotation.name.startsWith(PREFIX) || VOCABULARY.has(name)) continue;
      const meant = nearestName(name, VOCABULARY);
      yield {
        at: annotation.location,
        message: `Annotations 3.2 have no @${annotation.name}, so it does nothing here.${meant ? ` Did you mean @${PREFIX}${meant}?` : ''}`,
      };
    }
  },
};
