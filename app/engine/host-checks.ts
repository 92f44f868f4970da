import type { Contract } from '../contract/contract.ts';
import type { OpeningContext, RecordedCheck } from '../conversation/conversation.ts';
import { tryParseJson } from '../json/parse.ts';
import { replaceAt, valueAtPointer } from '../json/pointer.ts';
import { stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { identityOf } from './conversion/identity.ts';
import { convert } from './conversion/convert.ts';
import { newWalk } from './conversion/walk.ts';
import type { DueCheck, Walk } from './conversion/walk.ts';
import { requestFor } from './request.ts';
import type { Finding, HostCheckTrace, HttpRequest } from './trace.ts';
import { quote } from './wording.ts';

interface HostCheckScope {
  contract: Contract;
  context: OpeningContext;
  answers: RecordedCheck[];
}

/**
 * Applies the recorded answers of the host's checks to arguments that passed everything before.
 * Returns the arguments with the corrections made.
 */
export function applyHostChecks(
  canonical: JsonValue,
  walk: Walk,
  scope: HostCheckScope,
): { value: JsonValue; checks: HostCheckTrace[] } {
  let value = canonical;
  const checks: HostCheckTrace[] = [];
  for (const due of walk.checks) {
    const { path } = due;
    const { className, method } = due.check;
    // A check on a whole sees its parts as the host corrected them, so it waits for their checks.
    const inner = checks.filter((earlier) => `${earlier.path}/`.startsWith(`${path}/`));
    if (inner.some(({ outcome }) => outcome === 'refused')) continue;
    const isReady = inner.every(({ outcome }) => outcome !== 'not_run');
    const current = valueAtPointer(value, path) ?? null;
    const answer = scope.answers.find(
      (recorded) => recorded.path === path && (recorded.by ?? className) === className,
    );
    const { outcome, finding, corrected } = judge(due, current, answer, walk);
    if (finding) walk.findings.push({ ...finding, path, step: 'hostChecks' });
    if (corrected !== undefined) value = correct(value, path, corrected, walk);
    checks.push({
      path,
      className,
      method,
      outcome,
      request: isReady ? checkRequest(due, current, scope) : undefined,
    });
  }
  return { value, checks };
}

interface Judgement {
  outcome: HostCheckTrace['outcome'];
  finding?: Pick<Finding, 'severity' | 'code' | 'message'>;
  corrected?: JsonValue;
}

function judge(
  due: DueCheck,
  current: JsonValue,
  answer: RecordedCheck | undefined,
  walk: Walk,
): Judgement {
  const { className, method, message } = due.check;
  if (!answer) {
    const notRun = `${className}.${method} was not run: no host was asked, and no answer is recorded.`;
    return {
      outcome: 'not_run',
      finding: { severity: 'warning', code: 'not_recorded', message: notRun },
    };
  }
  if (!answer.ok)
    return refusal(message || answer.message || `${className} refused ${quote(current)}.`);

  const offered =
    method === 'verify' && answer.value !== undefined ? tryParseJson(answer.value) : undefined;
  if (offered === undefined || offered === null) return { outcome: 'ok' };
  const corrected = convert(
    offered,
    due.type,
    { path: due.path, name: due.field, depth: 0 },
    newWalk(walk.types, false),
  );
  if (corrected !== undefined && identityOf(corrected) === identityOf(current))
    return { outcome: 'ok' };
  if (due.path === '') {
    const again = `${className} corrected the request to ${stringifyJson(corrected ?? offered)}. It is not sent; the model must call again.`;
    return { ...refusal(again), outcome: 'corrected' };
  }
  if (corrected === undefined)
    return refusal(
      `${className} corrected this to ${quote(offered)}, which is no ${due.type.label}.`,
    );
  const told = `${className} corrected ${quote(current)} to ${quote(corrected)}.`;
  return {
    outcome: 'corrected',
    corrected,
    finding: { severity: 'warning', code: 'corrected', message: told },
  };
}

function refusal(message: string): Judgement {
  return { outcome: 'refused', finding: { severity: 'error', code: 'host_refused', message } };
}

function correct(whole: JsonValue, path: string, corrected: JsonValue, walk: Walk): JsonValue {
  const value = replaceAt(whole, path, corrected);
  for (const { row } of walk.leaves) {
    if (row.isKey || !`${row.path}/`.startsWith(`${path}/`)) continue;
    const part = valueAtPointer(value, row.path);
    row.canonical = part === undefined ? undefined : stringifyJson(part);
  }
  return value;
}

function checkRequest(
  { check, field }: DueCheck,
  value: JsonValue,
  { contract, context }: HostCheckScope,
): HttpRequest | undefined {
  const checker = contract.toolClasses.find(({ className }) => className === check.className);
  const operation = checker?.operations.find(({ name }) => name === check.method);
  const request = operation && requestFor(operation, stringifyJson({ field, value }), context);
  return request?.kind === 'server' ? request : undefined;
}
