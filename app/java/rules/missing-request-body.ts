import { simpleNameOf } from '../syntax/queries.ts';
import { bodyParametersOf, inputParametersOf } from '../tools/parameters.ts';
import type { Rule } from './rule.ts';
import { springAnnotationFix } from './support/fixes.ts';
import { operationsOf } from './support/search.ts';

export const missingRequestBody: Rule = {
  id: 'missing-request-body',
  severity: 'warning',
  summary: 'The input of an operation should be one `@RequestBody` parameter.',
  *check(project) {
    for (const { method, operation, tool } of operationsOf(project)) {
      const [first] = method.parameters;
      if (!first || bodyParametersOf(method).length > 0) continue;
      // An unmapped method, such as a setter, has its own error and may be no operation at all.
      if (operation.route.kind === 'function') continue;
      const inputs = inputParametersOf(method);
      const [input] = inputs;
      if (!input) {
        yield {
          at: first.extent,
          message: `With no @RequestBody, the vendor's push takes ${first.name} for the input of ${method.name}. Add a request class, even an empty one.`,
        };
        continue;
      }
      if (operation.route.kind === 'browser' && input === first && inputs.length === 1) continue;
      if (/^(Http|Request)Entity$/.test(simpleNameOf(input.type.name))) {
        yield {
          at: input.extent,
          message: `The vendor's push takes ${input.type.text} itself for the input. Declare its content as a @RequestBody instead.`,
        };
        continue;
      }
      const isDto = operation.input.kind === 'ref';
      yield {
        at: input.extent,
        message: `The arguments arrive as a JSON body, which Spring binds only to a @RequestBody. ${isDto ? `Add it to ${input.name}.` : 'Put the values in one request class.'}`,
        fix: isDto ? springAnnotationFix(input, 'RequestBody', tool.declaration.file) : undefined,
      };
    }
  },
};
