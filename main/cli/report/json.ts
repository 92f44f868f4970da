import { reportCall } from '../../../app/engine/report.ts';
import type { CallReport } from '../../../app/engine/report.ts';
import type { LiveReport, ReportedCall } from './live.ts';
import type { Reporter } from './reporter.ts';

export function jsonReporter(): Reporter {
  let count = 0;
  return {
    opening: '{"conversations":[',
    conversation: ({ id, source, calls }) =>
      `${count++ > 0 ? ',' : ''}\n${JSON.stringify({ id, source, calls: calls.map(withLive) })}`,
    finish: (summary, more) => `\n],${JSON.stringify({ summary, ...more }).slice(1)}\n`,
  };
}

function withLive(call: ReportedCall): CallReport & { live?: LiveReport } {
  return call.live ? { ...reportCall(call), live: call.live } : reportCall(call);
}
