import { hasError, STEPS } from './trace.ts';
import type { CallTrace, Finding, Step } from './trace.ts';

/**
 * `waiting` is a card with no yes. `not_run` could not be done here, `skipped` was cut off by an
 * earlier error, and `none` had nothing to do.
 */
export type StepStatus =
  | 'passed'
  | 'warned'
  | 'failed'
  | 'waiting'
  | 'not_run'
  | 'skipped'
  | 'none';

export interface StepTrace {
  step: Step;
  status: StepStatus;
  findings: Finding[];
}

/** A call's way through the engine, one entry a step. */
export function stepsOf(call: CallTrace): StepTrace[] {
  return STEPS.map((step) => {
    const findings = call.findings.filter((finding) => finding.step === step);
    return { step, status: statusOf(step, findings, call), findings };
  });
}

function statusOf(step: Step, findings: Finding[], call: CallTrace): StepStatus {
  if (hasError(findings)) return 'failed';
  if (step === 'reply') return findings.length > 0 ? 'warned' : replyStatusOf(call);
  const stoppedEarly = call.findings.some(
    (finding) =>
      finding.severity === 'error' && (finding.step === 'lookup' || finding.step === 'json'),
  );
  if (stoppedEarly && step !== 'lookup') return 'skipped';
  if (findings.some(({ code }) => code === 'not_recorded')) return 'not_run';
  const status = quietStatusOf(step, call);
  return status === 'passed' && findings.length > 0 ? 'warned' : status;
}

function replyStatusOf({ reply, replyType }: CallTrace): StepStatus {
  if (reply === 'error') return 'warned';
  return reply === 'ok' && replyType !== undefined ? 'passed' : 'none';
}

function quietStatusOf(step: Step, call: CallTrace): StepStatus {
  const isRejected = call.verdict === 'rejected';
  switch (step) {
    case 'gates':
      return call.gates.length > 0 ? 'passed' : 'none';
    case 'hostChecks':
      if (call.hostChecks.length > 0) return 'passed';
      return isRejected ? 'skipped' : 'none';
    case 'confirmation':
      if (call.card) return call.verdict === 'accepted' ? 'passed' : 'waiting';
      return isRejected ? 'skipped' : 'none';
    case 'dispatch':
      return call.request ? 'passed' : 'skipped';
    default:
      return 'passed';
  }
}
