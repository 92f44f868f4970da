import type { Verdict } from '../conversation/conversation.ts';
import type { CallTrace, FindingCode, Hint } from '../engine/trace.ts';

export interface FunctionTally extends Record<Verdict, number> {
  function: string;
  /** How many runs called it at all. */
  runs: number;
  calls: number;
  /** Why its calls were refused, the most frequent first. */
  refusals: Refusal[];
}

export interface Refusal {
  code: FindingCode;
  path: string;
  hint?: Hint;
  count: number;
  /** The first one's. */
  message: string;
}

/** How each function fared over several runs, in the order of their first calls. */
export function tallyRuns(runs: CallTrace[][]): FunctionTally[] {
  const all = runs.flat();
  return [...new Set(all.map((call) => call.function))].map((name) => {
    const calls = all.filter((call) => call.function === name);
    const count = (verdict: Verdict): number =>
      calls.filter((call) => call.verdict === verdict).length;
    return {
      function: name,
      runs: runs.filter((run) => run.some((call) => call.function === name)).length,
      calls: calls.length,
      accepted: count('accepted'),
      rejected: count('rejected'),
      unconfirmed: count('unconfirmed'),
      refusals: refusalsOf(calls),
    };
  });
}

function refusalsOf(calls: CallTrace[]): Refusal[] {
  const refusals = new Map<string, Refusal>();
  for (const { severity, step, code, path, hint, message } of calls.flatMap(
    (call) => call.findings,
  )) {
    if (severity !== 'error' || step === 'reply') continue;
    const key = `${code} ${hint} ${path}`;
    refusals.getOrInsert(key, { code, path, hint, count: 0, message }).count++;
  }
  return [...refusals.values()].toSorted((a, b) => b.count - a.count);
}
