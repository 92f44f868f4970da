import { nearestName } from '../../contract/nearest.ts';
import type { Rule } from './rule.ts';
import { replacement } from './support/fixes.ts';
import { followPath, gateFieldsOf, placeInPredicate } from './support/gates.ts';

export const gateUnknownField: Rule = {
  id: 'gate-unknown-field',
  severity: 'warning',
  summary: 'A gate should read fields that its object has.',
  *check(project) {
    for (const { object, requires, location, path, offset } of gateFieldsOf(project)) {
      const { unknown } = followPath(object.type, path, project.contract.types);
      if (!unknown) continue;
      const place = placeInPredicate(
        location,
        requires,
        offset + unknown.offset,
        unknown.key.length,
      );
      const meant = nearestName(unknown.key, unknown.names);
      yield {
        at: place ?? location,
        message: `${object.name} has no field ${path}, so the gate always reads it as null.${meant ? ` Did you mean ${meant}?` : ''}`,
        fix: place && meant ? replacement(`Use ${meant}`, place, meant) : undefined,
      };
    }
  },
};
