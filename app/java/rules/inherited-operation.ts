import { annotationOf } from '../syntax/queries.ts';
import { mappingOf } from '../tools/mappings.ts';
import type { Rule } from './rule.ts';

export const inheritedOperation: Rule = {
  id: 'inherited-operation',
  severity: 'warning',
  summary: 'A tool class should declare its operations itself.',
  *check({ tools, resolver }) {
    for (const { declaration } of tools) {
      const inherited = resolver
        .lineageOf(declaration)
        .slice(1)
        .flatMap(({ methods }) => methods);
      const names = inherited
        .filter((method) => mappingOf(method) ?? annotationOf(method, 'Confiqure.Browser'))
        .map(({ name }) => name)
        .filter((name) => !declaration.methods.some((method) => method.name === name));
      if (names.length === 0) continue;
      yield {
        at: declaration.location,
        message: `Inherited methods are not operations, so the model never sees ${[...new Set(names)].join(', ')}. Override them in ${declaration.name}, with their mappings.`,
      };
    }
  },
};
