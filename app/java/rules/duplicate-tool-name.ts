import type { Rule } from './rule.ts';
import { clashes, placeOf } from './support/search.ts';

export const duplicateToolName: Rule = {
  id: 'duplicate-tool-name',
  severity: 'error',
  summary: 'Two tool classes must not share a tool name.',
  *check({ tools }) {
    for (const [{ declaration, toolClass }, first] of clashes(
      tools,
      (tool) => tool.toolClass.name,
    )) {
      yield {
        at: declaration.location,
        message: `The tool name ${toolClass.name} is already taken at ${placeOf(first.declaration.location)}.`,
      };
    }
  },
};
