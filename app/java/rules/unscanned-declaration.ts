import type { Rule } from './rule.ts';

export const unscannedDeclaration: Rule = {
  id: 'unscanned-declaration',
  severity: 'warning',
  summary: 'A tool class should be a top-level class, and an object a top-level type.',
  *check({ tools, objects }) {
    for (const {
      declaration: { name, location, outer },
    } of [...tools, ...objects]) {
      if (outer)
        yield {
          at: location,
          message: `The vendor's push skips nested types without a word. Move ${name} to a file of its own.`,
        };
    }
    for (const {
      declaration: { name, location, kind },
    } of tools) {
      if (kind !== 'class')
        yield {
          at: location,
          message: `The vendor's push skips a tool that is not a class. Make the ${kind} ${name} a class.`,
        };
    }
  },
};
