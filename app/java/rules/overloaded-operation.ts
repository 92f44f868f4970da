import type { Rule } from './rule.ts';
import { clashes } from './support/search.ts';

export const overloadedOperation: Rule = {
  id: 'overloaded-operation',
  severity: 'error',
  summary: 'Two operations of a tool class must not share a name.',
  *check({ tools }) {
    for (const { operations } of tools) {
      for (const [{ method, operation }, first] of clashes(
        operations,
        (each) => each.method.name,
      )) {
        yield {
          at: method.location,
          message: `The model knows an operation only by its name, and ${operation.functionName} is already declared on line ${first.method.location.line}.`,
        };
      }
    }
  },
};
