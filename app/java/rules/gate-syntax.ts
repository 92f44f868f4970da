import { PredicateError } from '../../engine/gates/predicate.ts';
import { evaluate } from '../names/annotation-values.ts';
import type { Rule } from './rule.ts';
import { replacement } from './support/fixes.ts';
import { placeInPredicate, readPredicate } from './support/gates.ts';
import { memberValuesOf } from './support/literals.ts';

const PREDICATES = {
  'Confiqure.Gate': ['requires'],
  'Confiqure.SectionGate': ['requires'],
  'Confiqure.ToolGate': ['requires'],
};

export const gateSyntax: Rule = {
  id: 'gate-syntax',
  severity: 'error',
  summary: "A gate's predicate must parse.",
  *check(project) {
    for (const { value, type } of memberValuesOf(project, PREDICATES)) {
      const requires = evaluate(value, type, project.resolver)?.value;
      if (typeof requires !== 'string') continue;
      const fault = readPredicate(requires);
      if (!(fault instanceof PredicateError)) continue;
      const place = placeInPredicate(value.location, requires, fault.offset, 1);
      const isAssignment =
        /^=(?!=)/.test(requires.slice(fault.offset)) &&
        !/[=!<>]/.test(requires.charAt(fault.offset - 1));
      yield {
        at: place ?? value.location,
        message: `This gate does not parse. ${fault.message}`,
        fix: place && isAssignment ? replacement('Compare with ==', place, '==') : undefined,
      };
    }
  },
};
