import { DEFAULT_POLICIES } from '../contract/contract.ts';
import type { Contract, GroundingPolicy } from '../contract/contract.ts';
import type { ModelFunction } from '../contract/functions.ts';
import type { CallEvent, OpeningContext } from '../conversation/conversation.ts';
import { stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { readArguments } from './arguments.ts';
import type { ReadArguments } from './arguments.ts';
import type { Confirmations } from './confirmation.ts';
import { unmetExpectations } from './expectation.ts';
import type { ToolGates } from './gates/tool-gates.ts';
import type { ConversationEvidence } from './grounding/evidence.ts';
import { groundLeaf } from './grounding/ground.ts';
import { applyHostChecks } from './host-checks.ts';
import type { FunctionLookup, Lookup } from './lookup.ts';
import { checkWrite } from './object-write.ts';
import type { Records } from './records.ts';
import { readProfileCall } from './profile-call.ts';
import type { ProfileCall } from './profile-call.ts';
import { checkReply } from './reply.ts';
import type { ReplyCheck } from './reply.ts';
import { requestFor } from './request.ts';
import { hasError } from './trace.ts';
import type { CallTrace } from './trace.ts';

/** A call after the steps that need nothing from the rest of the conversation. */
export interface PreparedCall extends Lookup {
  event: CallEvent;
  index: number;
  /** Absent when the lookup refused the call. */
  read?: ReadArguments;
  reply: ReplyCheck;
  /** The JSON text of the values that it was passed. */
  passed: string;
  profile?: ProfileCall;
}

/** What the calls of one replay share. */
export interface Run {
  contract: Contract;
  context: OpeningContext;
  policy: GroundingPolicy | undefined;
  uncertainty: string | undefined;
  evidence: ConversationEvidence;
  records: Records;
  gates: ToolGates;
  confirmations: Confirmations;
}

export function prepareCall(event: CallEvent, index: number, lookup: FunctionLookup): PreparedCall {
  const { target, finding } = lookup.find(event.function);
  const read =
    target && finding?.severity !== 'error' ? readArguments(event.arguments, target) : undefined;
  const passed = read?.isJson
    ? read.walk.leaves.map(({ row }) => row.sent).join()
    : event.arguments;
  const reply = checkReply(event.result, target);
  const profile = readProfileCall(event, index, { target }, lookup);
  return { target, finding, event, index, read, passed, reply, profile };
}

export function judgeCall(call: PreparedCall, run: Run): CallTrace {
  const { event, target, read } = call;
  const trace: CallTrace = {
    event: call.index,
    function: event.function,
    verdict: 'rejected',
    request: null,
    reply: call.reply.status,
    replyType: target?.operation.output?.label,
    findings: [],
    arguments: read?.walk.leaves.map(({ row }) => row) ?? [],
    policy: run.policy ?? defaultPolicyOf(target),
    gates: [],
    hostChecks: [],
    location: target?.operation.location,
  };
  if (target && read?.isJson) {
    const passed = checkCall(event, target, read, trace, run);
    if (passed) release(passed, event, target, read, trace, run);
  }
  trace.findings = [
    ...(call.finding ? [call.finding] : []),
    ...(read?.walk.findings ?? []),
    ...call.reply.findings,
  ];
  if (call.profile) addProfileAdvice(trace, call.profile);
  if (event.expect) trace.unmet = unmetExpectations(trace, event.expect);
  return trace;
}

/** The vendor states its grounding rule for operations only, so text written to an object just warns. */
function defaultPolicyOf(target: ModelFunction | undefined): GroundingPolicy {
  if (!target) return 'strict';
  return target.builtIn ? 'ids' : DEFAULT_POLICIES[target.toolClass.source];
}

interface PassedCall {
  value: JsonValue;
  /** The wording of each consent that it asks for. */
  consents: string[] | undefined;
}

function addProfileAdvice(trace: CallTrace, profile: ProfileCall): void {
  trace.profile = profile.trace;
  trace.findings.push(...profile.advice);
  if (trace.verdict !== 'rejected') trace.findings = trace.findings.concat(profile.sdkAdvice);
}

/** Grounding, gates and host checks. Returns nothing when any step so far had an error. */
function checkCall(
  event: CallEvent,
  target: ModelFunction,
  { walk, canonical }: ReadArguments,
  trace: CallTrace,
  run: Run,
): PassedCall | undefined {
  const { contract, context, evidence, uncertainty, gates } = run;
  const scope = {
    evidence,
    uncertainty,
    event: trace.event,
    operation: target.operation,
    policy: trace.policy,
  };
  for (const leaf of walk.leaves) {
    const finding = groundLeaf(leaf, scope);
    if (finding) walk.findings.push(finding);
  }
  const write =
    target.builtIn && target.builtIn.kind !== 'open' && canonical !== undefined
      ? checkWrite(target.builtIn, canonical, walk, run)
      : undefined;
  trace.gates = write?.gates ?? gates.check(target, walk.findings);
  if (canonical === undefined || hasError(walk.findings)) return undefined;

  const { value, checks } = applyHostChecks(canonical, walk, {
    contract,
    context,
    answers: event.checks ?? [],
  });
  trace.hostChecks = checks;
  return hasError(walk.findings) ? undefined : { value, consents: write?.consents };
}

/** Raises the card if there is one, and builds the request unless the card holds it back. */
function release(
  { value, consents }: PassedCall,
  event: CallEvent,
  { operation, builtIn }: ModelFunction,
  { walk }: ReadArguments,
  trace: CallTrace,
  run: Run,
): void {
  const body = stringifyJson(value);
  if (consents?.length) trace.card = run.confirmations.askConsent(consents, event.answer);
  if (operation.confirm) trace.card = run.confirmations.raise(operation, body, event.answer);
  const outcome = trace.card?.outcome;
  if (outcome === 'pending' || outcome === 'declined') {
    trace.verdict = 'unconfirmed';
    return;
  }
  if (outcome === 'not_recorded') {
    const message =
      'This call needs a yes from the user, and the recording cannot hold the click on its card.';
    walk.findings.push({
      severity: 'warning',
      code: 'not_recorded',
      path: '',
      message,
      step: 'confirmation',
    });
  }
  trace.verdict = 'accepted';
  trace.request = requestFor(operation, body, run.context);
  if (builtIn && builtIn.kind !== 'open') run.records.write(builtIn, value, trace.event);
}
