import type { ArgumentTrace, CallTrace, Finding, Span } from '../../app/engine/trace.ts';

/** Errors first. */
export function bySeverity(findings: Finding[]): Finding[] {
  return findings.toSorted((a, b) => a.severity.localeCompare(b.severity));
}

export interface ArgumentRow {
  argument: ArgumentTrace;
  /** The gravest finding on it. */
  finding: Finding | undefined;
  /** Its evidence, or else where its hint points. */
  span: Span | undefined;
}

export function argumentRowsOf(call: CallTrace): ArgumentRow[] {
  const findingsByPath = Map.groupBy(
    bySeverity(call.findings).filter(({ step }) => step !== 'reply'),
    ({ path }) => path,
  );
  return call.arguments.map((argument) => {
    // A map's key and its value share a path, and only one of them may be ungrounded.
    const findings = (findingsByPath.get(argument.path) ?? []).filter(
      ({ code }) => code !== 'ungrounded' || argument.grounding === 'ungrounded',
    );
    const seenAt = findings.find((finding) => finding.seenAt)?.seenAt;
    return { argument, finding: findings[0], span: argument.evidence ?? seenAt };
  });
}
