import { reportCall } from '../../../app/engine/report.ts';
import type { Reporter } from './reporter.ts';

export function jsonReporter(): Reporter {
  let count = 0;
  return {
    opening: '{"conversations":[',
    conversation: ({ id, source, calls }) =>
      `${count++ > 0 ? ',' : ''}\n${JSON.stringify({ id, source, calls: calls.map(reportCall) })}`,
    finish: (summary) => `\n],"summary":${JSON.stringify(summary)}}\n`,
  };
}
