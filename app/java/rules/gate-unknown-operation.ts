import { isPlatformFunction } from '../../contract/functions.ts';
import { nearestName } from '../../contract/nearest.ts';
import type { Rule } from './rule.ts';
import { replacement, stringLiteral } from './support/fixes.ts';
import { memberValuesOf } from './support/literals.ts';
import { operationsOf } from './support/search.ts';

export const gateUnknownOperation: Rule = {
  id: 'gate-unknown-operation',
  severity: 'warning',
  summary: 'A `ToolGate` should name an operation by its bare method name.',
  *check(project) {
    const names = operationsOf(project).map(({ method }) => method.name);
    for (const { value } of memberValuesOf(project, { 'Confiqure.ToolGate': ['tool'] })) {
      if (value.kind !== 'string' || names.includes(value.value) || isPlatformFunction(value.value))
        continue;
      const meant = nearestName(value.value.replace(/^.*(__|\.)/, ''), names);
      yield {
        at: value.location,
        message: `No operation is called ${value.value}, so this gate guards nothing.${meant ? ` Did you mean ${meant}?` : ''}`,
        fix: meant ? replacement(`Use ${meant}`, value.location, stringLiteral(meant)) : undefined,
      };
    }
  },
};
