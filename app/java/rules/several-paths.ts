import type { Declaration } from '../syntax/model.ts';
import { elementsOf } from '../syntax/queries.ts';
import { mappingOf, pathArgumentOf } from '../tools/mappings.ts';
import type { Rule } from './rule.ts';

export const severalPaths: Rule = {
  id: 'several-paths',
  severity: 'warning',
  summary: 'A mapping should have one path.',
  *check({ tools }) {
    for (const declaration of tools.flatMap((tool): Declaration[] => [
      tool.declaration,
      ...tool.operations.map(({ method }) => method),
    ])) {
      const [first, second] = elementsOf(pathArgumentOf(mappingOf(declaration)));
      if (first && second)
        yield {
          at: second.location,
          message: `Only the first path, ${first.text}, is pushed and called.`,
        };
    }
  },
};
