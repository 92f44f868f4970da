import { resolveType } from '../../contract/data-type.ts';
import { bodyParametersOf } from '../tools/parameters.ts';
import type { Rule } from './rule.ts';
import { operationsOf } from './support/search.ts';

export const untypedInput: Rule = {
  id: 'untyped-input',
  severity: 'warning',
  summary: "An operation's body should be a class with named properties.",
  *check(project) {
    for (const { method, operation } of operationsOf(project)) {
      const [body] = bodyParametersOf(method);
      const input = resolveType(operation.input, project.contract.types);
      if (!body || (input.kind === 'any' && input.unresolved)) continue;
      const isPlainValue =
        input.kind === 'object' && input.properties[0]?.location === body.location;
      if (!isPlainValue && (input.kind === 'object' || input.kind === 'union')) continue;
      yield {
        at: body.type.location,
        message: `${body.type.text} gives the model no named properties to fill. Wrap the input in a request class.`,
      };
    }
  },
};
