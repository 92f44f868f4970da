import { byPosition } from '../syntax/ranges.ts';
import type { Rule } from './rule.ts';
import { clashes } from './support/search.ts';

export const sharedFile: Rule = {
  id: 'shared-file',
  severity: 'warning',
  summary: 'A file should hold one tool class or object.',
  *check({ tools, objects }) {
    const declarations = [...new Set([...tools, ...objects].map(({ declaration }) => declaration))]
      .filter(({ outer }) => !outer)
      .sort((a, b) => byPosition(a.location, b.location));
    for (const [later, first] of clashes(declarations, ({ file }) => file.path)) {
      yield {
        at: later.location,
        message: `The platform knows a class by its file, so ${later.name} and ${first.name} would share one id. Move ${later.name} to a file of its own.`,
      };
    }
  },
};
