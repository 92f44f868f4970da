import type { Rule } from './rule.ts';
import { isHostCheck } from './support/search.ts';

export const missingFlow: Rule = {
  id: 'missing-flow',
  severity: 'warning',
  summary: 'A tool class should describe its flow in its Javadoc.',
  *check(project) {
    for (const tool of project.tools) {
      const isCheck =
        tool.operations.length > 0 &&
        tool.operations.every((each) => isHostCheck({ ...each, tool }, project));
      if (tool.toolClass.flow || isCheck) continue;
      yield {
        at: tool.declaration.location,
        message: `${tool.declaration.name} has no Javadoc, which is the flow that the model follows: when to use which operation, and what to say.`,
      };
    }
  },
};
