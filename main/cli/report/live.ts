import type { CallTrace } from '../../../app/engine/trace.ts';
import type { Difference } from '../../../app/host/difference.ts';
import type { HostFailure } from '../../../app/host/exchange.ts';

export interface ReportedCall extends CallTrace {
  /** Only in a live replay, on a call that is the host's to answer. */
  live?: LiveReport;
}

export interface LiveReport {
  sent: boolean;
  status?: number;
  elapsedMs?: number;
  /** The reply's exact text. */
  reply?: string;
  failure?: HostFailure;
  /** Absent when no reply was recorded. */
  differences?: Difference[];
}

const MAX_DIFFERENCES = 10;
const MAX_VALUE_LENGTH = 100;

/** A failure's own message is among the call's unmet expectations. */
export function describeLive({ live }: ReportedCall): string[] {
  if (!live) return [];
  const { sent, status, elapsedMs, failure, differences } = live;
  if (failure) return [failure.advice];
  if (!sent) return ['not sent'];
  const answered = `live: ${status ?? 'answered'} in ${elapsedMs} ms`;
  if (!differences) return [`${answered}; no reply was recorded`];
  if (differences.length === 0) return [`${answered}; the same reply as recorded`];
  const leftOut = differences.length - MAX_DIFFERENCES;
  return [
    `${answered}; the reply differs from the recorded one`,
    ...differences.slice(0, MAX_DIFFERENCES).map(describeDifference),
    ...(leftOut > 0 ? [`  and ${leftOut} more, which --format json lists`] : []),
  ];
}

function describeDifference({ path, recorded, live }: Difference): string {
  return `  ${path || 'the whole reply'}: recorded ${shorten(recorded)}, live ${shorten(live)}`;
}

function shorten(text = 'nothing'): string {
  return text.length > MAX_VALUE_LENGTH ? `${text.slice(0, MAX_VALUE_LENGTH)}…` : text;
}
