import type { Comparison } from '../../engine/gates/predicate.ts';
import type { Rule } from './rule.ts';
import { followPath, gateFieldsOf, placeInPredicate } from './support/gates.ts';

export const gateSecret: Rule = {
  id: 'gate-secret',
  severity: 'error',
  summary: 'A gate may test whether a secret is set, but never its value.',
  *check(project) {
    for (const { object, requires, location, comparison, path, offset } of gateFieldsOf(project)) {
      const { properties } = followPath(object.type, path, project.contract.types);
      if (!properties.some(({ secret }) => secret) || testsPresence(comparison)) continue;
      yield {
        at: placeInPredicate(location, requires, offset, path.length) ?? location,
        message: `${path} is a secret, so a gate can only test ${path} != null or ${path} == null.`,
      };
    }
  },
};

function testsPresence({ left, operator, right }: Comparison): boolean {
  const hasNull = [left, ...right].some(
    (operand) => operand.kind === 'literal' && operand.value === null,
  );
  return hasNull && (operator === '==' || operator === '!=');
}
