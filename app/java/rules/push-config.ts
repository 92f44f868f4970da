import { JsonError } from '../../json/parse.ts';
import { readPushSelection } from '../push/selection.ts';
import { PUSH_CONFIG_FILE } from '../source-files.ts';
import type { Rule } from './rule.ts';

export const pushConfig: Rule = {
  id: 'push-config',
  severity: 'error',
  summary:
    '`confiqure.config.json` must be a JSON object whose `scanPaths` and `ignore` are lists of strings.',
  *check(project) {
    const { fault } = readPushSelection(project.sources);
    if (!fault) return;
    const { line, column } = fault instanceof JsonError ? fault : { line: 1, column: 1 };
    yield {
      at: { file: PUSH_CONFIG_FILE, line, column, endLine: line, endColumn: column },
      message: `The push cannot read this file as its settings: ${fault.message}.`,
    };
  },
};
