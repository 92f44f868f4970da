import { isFailure } from '../../../app/engine/expectation.ts';
import type { Finding } from '../../../app/engine/trace.ts';
import { counted, paint, printable } from '../terminal.ts';
import { describeLive } from './live.ts';
import type { ReportedCall } from './live.ts';
import type { Reporter } from './reporter.ts';

const VERDICT_LABELS = {
  accepted: paint('green', '✓ accepted   '),
  rejected: paint('red', '✗ rejected   '),
  unconfirmed: paint('yellow', '? unconfirmed'),
};
const REPLY_NOTES = {
  ok: '',
  none: '',
  error: 'the tool failed',
  unexpected_shape: 'unexpected reply',
};

export function textReporter({ quiet = false }: { quiet?: boolean }): Reporter {
  let failures = 0;
  return {
    conversation({ id, source, calls }) {
      const failing = calls.filter(isFailure);
      failures += failing.length;
      if (quiet && failing.length === 0) return '';
      const heading = `${paint('bold', printable(id))}  ${paint('dim', printable(source))}`;
      return `${[heading, ...(quiet ? failing : calls).flatMap(callLines)].join('\n')}\n\n`;
    },
    finish: ({ conversations, calls, accepted, rejected, unconfirmed }) =>
      `${counted(conversations, 'conversation')}, ${counted(calls, 'call')}: ` +
      `${accepted} accepted, ${rejected} rejected, ${unconfirmed} unconfirmed; ${counted(failures, 'failure')}\n`,
  };
}

export function callLines(call: ReportedCall): string[] {
  const notes = [
    `event ${call.event}`,
    REPLY_NOTES[call.reply],
    call.unmet?.length === 0 && 'as expected',
  ];
  return [
    `  ${VERDICT_LABELS[call.verdict]} ${printable(call.function)}  ${paint('dim', notes.filter(Boolean).join(', '))}`,
    ...call.findings.map((finding) => {
      const line = printable(describeFinding(finding));
      return `      ${finding.severity === 'error' ? line : paint('dim', line)}`;
    }),
    ...(call.unmet ?? []).map((sentence) => `      ${paint('red', printable(sentence))}`),
    ...describeLive(call).map((line) => `      ${printable(line)}`),
  ];
}

export function describeFinding({ severity, code, path, message, hint }: Finding): string {
  return `${severity} ${code}${path && ` at ${path}`}: ${message}${hint ? ` [${hint}]` : ''}`;
}
