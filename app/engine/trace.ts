import type { GroundingPolicy } from '../contract/contract.ts';
import type { Severity } from '../contract/diagnostic.ts';
import type { SourceLocation } from '../contract/location.ts';
import type { ReplyStatus, Verdict } from '../conversation/conversation.ts';
import type { ProfileTrace } from '../profile/profile-trace.ts';

/** What the engine made of one conversation. Plain JSON. */
export interface Trace {
  calls: CallTrace[];
  frames: Frame[];
  /** The JSON text of each object's latest record, at the end. */
  records?: Record<string, string>;
}

/** The moment at which a tool class or an object comes into the conversation. */
export interface Frame {
  toolClass: string;
  /** The call that brought it in; absent when the opening context did. */
  event?: number;
}

export interface CallTrace {
  /** The call's index among the conversation's events. */
  event: number;
  function: string;
  verdict: Verdict;
  /** Null unless the call is accepted. Secrets stand as `secret_ref:` references. */
  request: CallRequest | null;
  reply: ReplyStatus;
  /** The label of the type that a reply is held against; absent when any reply will do. */
  replyType?: string;
  findings: Finding[];
  arguments: ArgumentTrace[];
  policy: GroundingPolicy;
  gates: GateTrace[];
  hostChecks: HostCheckTrace[];
  card?: CardTrace;
  /** Present for a call of one of Configure's tools. */
  profile?: ProfileTrace;
  /** Where the operation is declared. */
  location?: SourceLocation;
  /** How the call differs from its `expect`: empty when it is met, absent when there is none. */
  unmet?: string[];
}

export type CallRequest =
  | HttpRequest
  | { kind: 'browser'; handler: string; body: string }
  | { kind: 'function'; body: string };

export interface HttpRequest {
  kind: 'server' | 'async';
  path: string;
  headers: Record<string, string>;
  body: string;
}

export const STEPS = [
  'lookup',
  'json',
  'conversion',
  'validators',
  'grounding',
  'gates',
  'hostChecks',
  'confirmation',
  'dispatch',
  'reply',
] as const;
export type Step = (typeof STEPS)[number];

export const FINDING_CODES = [
  'unknown_function',
  'not_offered',
  'bad_json',
  'unknown_argument',
  'missing_argument',
  'wrong_type',
  'invalid_value',
  'system_only',
  'ungrounded',
  'gate_closed',
  'host_refused',
  'unexpected_shape',
  'converted',
  'corrected',
  'unenforced_constraint',
  'model_confirmed',
  'no_contract',
  'not_recorded',
  'unchecked',
  'profile_advice',
] as const;
export type FindingCode = (typeof FINDING_CODES)[number];

export const HINTS = [
  'assistant_only',
  'instructions_only',
  'echo_only',
  'unexpected_shape_only',
  'later',
  'near_match',
  'nowhere',
] as const;
export type Hint = (typeof HINTS)[number];

export interface Finding {
  severity: Severity;
  code: FindingCode;
  /** A JSON Pointer in wire names; empty for the whole call. At the `reply` step it points into the reply. */
  path: string;
  message: string;
  step: Step;
  hint?: Hint;
  /** A near name or value that was probably meant. */
  suggestion?: string;
  /** Where the hint's text stands. */
  seenAt?: Span;
}

/** A stretch of the conversation's own text. */
export type Span = { start: number; end: number } &
  /** In a message's `text`, or in the `text` of a call's result. */
  ({ event: number } | { field: 'intent' | 'pageSummary' });

export type Evidence = Span & { from: 'user' | 'context' | 'result' };

/** One row of the inspector: a single value, an empty container, or a value that failed whole. */
export interface ArgumentTrace {
  path: string;
  /** The row is about a map's key, not the value under it. */
  isKey?: boolean;
  /** JSON text; absent for a missing argument. */
  sent?: string;
  /** The declared type's label; absent for an undeclared argument. */
  type?: string;
  location?: SourceLocation;
  /** JSON text; absent when the value is refused or left out. */
  canonical?: string;
  /** `skipped` when an earlier step refused the value, `unknown` when the recording cannot tell. */
  grounding: 'grounded' | 'ungrounded' | 'exempt' | 'unknown' | 'skipped';
  /** The earliest match. An exempt value has one too when its origin was found. */
  evidence?: Evidence;
}

export interface GateTrace {
  object: string;
  requires: string;
  outcome: 'open' | 'closed' | 'not_recorded';
  /** Each path that the predicate reads, with its value as JSON text. */
  operands: { path: string; value: string }[];
  /** The `record` event, or the write, that was read. */
  event?: number;
  location?: SourceLocation;
}

export interface HostCheckTrace {
  path: string;
  className: string;
  method: 'validate' | 'verify';
  /** `not_run`: neither a host nor a record answered. */
  outcome: 'ok' | 'refused' | 'corrected' | 'not_run';
  /** What a host is asked; absent when the checking class has no such route. */
  request?: HttpRequest;
}

export interface CardTrace {
  text: string;
  /** `pending` has had no answer yet; `not_recorded` is in a format that cannot hold one. */
  outcome: 'accepted' | 'declined' | 'pending' | 'not_recorded';
  /** A consent card, which only a click answers. */
  isConsent?: boolean;
  /** The user message that answered, when it was typed. */
  event?: number;
}

export function hasError(findings: Finding[]): boolean {
  return findings.some(({ severity }) => severity === 'error');
}
