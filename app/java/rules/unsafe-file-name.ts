import { planPush } from '../push/plan.ts';
import { startOfFile } from '../syntax/ranges.ts';
import type { Rule } from './rule.ts';

export const unsafeFileName: Rule = {
  id: 'unsafe-file-name',
  severity: 'warning',
  summary: 'The path of a pushed file should hold nothing that a shell expands.',
  *check(project) {
    for (const path of planPush(project).files) {
      const character = /[$`"\\]/.exec(path)?.[0];
      if (character)
        yield {
          at: startOfFile(path),
          message: `The vendor's push hashes files through a shell, which reads the ${character} in this path. Rename the file or its folder.`,
        };
    }
  },
};
