import { readPushSelection } from '../push/selection.ts';
import { PUSH_CONFIG_FILE } from '../source-files.ts';
import { startOfFile } from '../syntax/ranges.ts';
import type { Rule } from './rule.ts';

export const pushConfig: Rule = {
  id: 'push-config',
  severity: 'error',
  summary:
    '`confiqure.config.json` must be a JSON object whose `scanPaths` and `ignore` are lists of strings.',
  *check(project) {
    const { fault } = readPushSelection(project.sources);
    if (fault)
      yield {
        at: startOfFile(PUSH_CONFIG_FILE),
        message: `The push cannot read this file. ${fault}.`,
      };
  },
};
