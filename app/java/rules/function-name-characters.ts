import type { Rule } from './rule.ts';

export const functionNameCharacters: Rule = {
  id: 'function-name-characters',
  severity: 'warning',
  summary: 'A function name should have only ASCII letters, digits, `_` and `-`.',
  *check({ tools }) {
    for (const { declaration, toolClass, operations } of tools) {
      for (const { name, location } of [
        { ...declaration, name: toolClass.name },
        ...operations.map(({ method }) => method),
      ]) {
        const character = /[^\w-]/u.exec(name)?.[0];
        if (character)
          yield {
            at: location,
            message: `"${name}" goes into a function name, where model providers refuse "${character}".`,
          };
      }
    }
  },
};
