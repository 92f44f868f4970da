/**
 * A recorded or simulated conversation, whatever format it came in. It is plain JSON, and every
 * payload is held as text, so no digit is lost on the way to a screen, the store or a host.
 */
export interface Conversation {
  id: string;
  context: OpeningContext;
  events: ConversationEvent[];
  /**
   * A scenario states everything, so a missing record or answer counts against a call. A recording
   * cannot hold those, so they are unknown rather than failed.
   */
  kind: 'scenario' | 'recording';
  /** Earlier turns are missing, so a value that is not found may still have been seen. */
  startsMidway?: boolean;
  /** The JSON text of the tool list that the recording carried. */
  tools?: string;
}

export interface OpeningContext {
  toolClass?: string;
  endUser?: string;
  client?: 'web' | 'mobile';
  intent?: string;
  /** Plain text or JSON text. */
  pageSummary?: string;
}

export type ConversationEvent = MessageEvent | RecordEvent | CallEvent;

export interface MessageEvent {
  kind: 'user' | 'assistant' | 'system';
  text: string;
  /** On a user message that follows a card: how a model read it, in place of the plain-yes rule. */
  answer?: CardAnswer;
}

/** An object's current values, which gates read. */
export interface RecordEvent {
  kind: 'record';
  object: string;
  /** The text of a JSON object. */
  values: string;
}

export interface CallEvent {
  kind: 'call';
  function: string;
  /** The model's raw text, which need not be valid JSON. */
  arguments: string;
  result?: CallResult;
  /** The click on the confirmation card. */
  answer?: CardAnswer;
  /** What the host's checks answered, so that a replay needs no host. */
  checks?: RecordedCheck[];
  expect?: Expectation;
}

export type CardAnswer = 'accept' | 'decline';

export interface CallResult {
  /** `json` is known to be JSON text. `text` is a body as it was recorded, which may or may not be. */
  kind: 'json' | 'text' | 'error';
  text: string;
  /** How many of the following events came before this result did: parallel and async calls. */
  delay?: number;
  /** The recording did not say which call this answers. */
  pairingInferred?: boolean;
}

export interface RecordedCheck {
  /** The JSON Pointer of the value checked; empty for the whole request. */
  path: string;
  /** The checking class. Needed only where one value has several checks. */
  by?: string;
  ok: boolean;
  message?: string;
  /** The JSON text of a verifier's correction. */
  value?: string;
}

export type Verdict = 'accepted' | 'rejected' | 'unconfirmed';
export type ReplyStatus = 'ok' | 'unexpected_shape' | 'error' | 'none';

/** What makes a scenario a test. */
export interface Expectation {
  verdict?: Verdict;
  /** Error codes, in any order. */
  errors?: string[];
  /** JSON text. */
  body?: string;
  reply?: ReplyStatus;
}
