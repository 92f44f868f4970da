import { planPush } from '../push/plan.ts';
import type { TypeDeclaration } from '../syntax/model.ts';
import { typesIn } from '../syntax/queries.ts';
import { byPosition } from '../syntax/ranges.ts';
import type { Rule } from './rule.ts';
import { clashes, placeOf } from './support/search.ts';

export const enumNameClash: Rule = {
  id: 'enum-name-clash',
  severity: 'warning',
  summary: 'Enums that ship under one simple name should have the same constants.',
  *check(project) {
    const shipped = [
      ...planPush(project)
        .files.flatMap((path) => project.index.file(path) ?? [])
        .flatMap(typesIn),
      ...project.notes.declarations,
    ];
    const enums = [...new Set(shipped)]
      .filter(({ kind }) => kind === 'enum')
      .sort((a, b) => byPosition(a.location, b.location));
    for (const [later, first] of clashes(enums, ({ name }) => name)) {
      if (constantsOf(later) === constantsOf(first)) continue;
      yield {
        at: later.location,
        message: `Another enum called ${later.name}, at ${placeOf(first.location)}, has other constants (${constantsOf(first)}). The platform goes by the simple name and may mix them up; rename one.`,
      };
    }
  },
};

function constantsOf({ constants }: TypeDeclaration): string {
  return constants
    .map(({ name }) => name)
    .sort()
    .join(', ');
}
