import { MAX_FUNCTION_NAME_LENGTH } from '../../contract/functions.ts';
import type { Rule } from './rule.ts';
import { operationsOf } from './support/search.ts';

export const functionNameLength: Rule = {
  id: 'function-name-length',
  severity: 'error',
  summary: 'A function name, `Tool__operation`, has at most 64 characters.',
  *check(project) {
    for (const {
      method,
      operation: { functionName },
    } of operationsOf(project)) {
      if (functionName.length <= MAX_FUNCTION_NAME_LENGTH) continue;
      yield {
        at: method.location,
        message: `${functionName} has ${functionName.length} characters, and the platform refuses more than ${MAX_FUNCTION_NAME_LENGTH}. Shorten the method's name or the tool's.`,
      };
    }
  },
};
