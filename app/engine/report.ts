import type { ReplyStatus, Verdict } from '../conversation/conversation.ts';
import type { CallRequest, CallTrace, Evidence, Finding } from './trace.ts';

/** The JSON report is an interface that scripts rely on, so it is spelled out apart from the trace. */
export interface CallReport {
  function: string;
  event: number;
  verdict: Verdict;
  request: CallRequest | null;
  reply: ReplyStatus;
  findings: Pick<Finding, 'severity' | 'code' | 'path' | 'message' | 'hint' | 'suggestion'>[];
  evidence: ({ path: string } & Evidence)[];
  unmet?: string[];
}

export interface Summary extends Record<Verdict, number> {
  conversations: number;
  calls: number;
}

export function reportCall(call: CallTrace): CallReport {
  return {
    function: call.function,
    event: call.event,
    verdict: call.verdict,
    request: call.request,
    reply: call.reply,
    findings: call.findings.map(({ severity, code, path, message, hint, suggestion }) => ({
      severity,
      code,
      path,
      message,
      hint,
      suggestion,
    })),
    evidence: call.arguments.flatMap(({ path, evidence }) =>
      evidence ? [{ path, ...evidence }] : [],
    ),
    unmet: call.unmet,
  };
}

export function emptySummary(): Summary {
  return { conversations: 0, calls: 0, accepted: 0, rejected: 0, unconfirmed: 0 };
}

export function addToSummary(summary: Summary, calls: CallTrace[]): void {
  summary.conversations++;
  summary.calls += calls.length;
  for (const { verdict } of calls) summary[verdict]++;
}
