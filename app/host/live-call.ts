import type { Contract, GroundingPolicy } from '../contract/contract.ts';
import type { CallEvent, Conversation } from '../conversation/conversation.ts';
import { replay } from '../engine/replay.ts';
import { secretMask } from '../engine/secret-mask.ts';
import { addSecrets, maskEvent, maskKnownSecrets } from '../engine/secrets.ts';
import type { CallTrace, HostCheckTrace, HttpRequest } from '../engine/trace.ts';
import { UserError } from '../user-error.ts';
import { readCheckAnswer } from './check-answer.ts';
import { dispatch } from './dispatcher.ts';
import type { Host } from './dispatcher.ts';
import { HostError, maskExchange } from './exchange.ts';
import type { Exchange, HostFailure } from './exchange.ts';
import { resolveSecrets, secretVariable } from './secret-values.ts';

/** One call of a conversation, with all that the engine needs to judge it. */
export interface CallInContext {
  contract: Contract;
  conversation: Conversation;
  /** The call's index among the events. Later events are not read. */
  event: number;
  grounding?: GroundingPolicy;
}

export interface LiveCallOptions extends CallInContext {
  host: Host;
  /** Real values by reference. Secrets that the call brings to light are added. */
  secrets: Map<string, string>;
  /** Asks the user, now. An answer in the conversation never stands in for this. */
  confirm: (card: LiveCard) => Promise<boolean>;
  /** What stands in for the page's handler, if this is a browser operation. */
  pageResult?: string;
  signal?: AbortSignal;
  /** An async call was taken, and its reply is awaited. */
  onAcknowledged?: () => void;
}

export interface LiveCard {
  text: string;
  /** What a yes would send, with the host's corrections made. */
  body: string;
}

/** Plain JSON, with no secret in it. */
export interface LiveCall {
  /** With the live checks, answer and result in place of the recorded ones. */
  call: CallEvent;
  trace: CallTrace;
  /** What the host's checks were asked, in order. */
  checks: Exchange[];
  /** Absent when the call was not sent: refused, declined, failed early, or not a host's to answer. */
  exchange?: Exchange;
  failure?: HostFailure;
}

/**
 * Takes a call live: host checks, the card, the request and the reply check, each only if all before
 * it passed. A browser operation is never posted.
 */
export function callLive(options: LiveCallOptions): Promise<LiveCall> {
  return new LiveAttempt(options).run();
}

/** The conversation as another end user's; unchanged when none is named. */
export function asEndUser(conversation: Conversation, endUser: string | undefined): Conversation {
  return endUser
    ? { ...conversation, context: { ...conversation.context, endUser } }
    : conversation;
}

/** How the call stands before any host is asked, if the user says yes to its card. */
export function previewLiveCall(context: CallInContext): CallTrace {
  return judgeAs(freshCall(context), context);
}

/** Judges `call` in the place of the conversation's own. */
function judgeAs(call: CallEvent, context: CallInContext): CallTrace {
  const { contract, conversation, event, grounding } = context;
  const events = [...conversation.events.slice(0, event), call];
  const trace = replay(contract, { ...conversation, events }, { grounding }).calls.at(-1);
  if (!trace) throw new Error('The replay lost a call.');
  return trace;
}

/** Only an accepted call has a request, so it is judged with a yes until the user is really asked. */
function freshCall({ conversation, event }: CallInContext): CallEvent {
  const call = conversation.events[event];
  if (call?.kind !== 'call') throw new UserError(`Event ${event} is not a call.`);
  return { ...call, result: undefined, checks: undefined, answer: 'accept' };
}

class LiveAttempt {
  readonly #options: LiveCallOptions;
  readonly #call: CallEvent;
  readonly #checks: Exchange[] = [];
  #exchange?: Exchange;
  #answer: CallEvent['answer'];

  constructor(options: LiveCallOptions) {
    const { contract, conversation, secrets } = options;
    addSecrets(contract, conversation.events, secrets);
    this.#options = { ...options, conversation: maskKnownSecrets(conversation, secrets) };
    this.#call = freshCall(this.#options);
  }

  async run(): Promise<LiveCall> {
    try {
      await this.#send();
      return this.#outcome(this.#exchange?.failure);
    } catch (error) {
      if (!(error instanceof HostError)) throw error;
      this.#call.result = { kind: 'error', text: error.message };
      return this.#outcome({ message: error.message, advice: error.advice });
    }
  }

  async #send(): Promise<void> {
    const { request, card } = await this.#runChecks();
    if (!request) return;
    if (card) {
      const isYes = await this.#options.confirm({ text: card.text, body: request.body });
      this.#answer = isYes ? 'accept' : 'decline';
      if (!isYes) return;
    }
    const { pageResult } = this.#options;
    if ('path' in request) {
      this.#exchange = await this.#dispatch(request);
      this.#call.result = this.#exchange.result;
    } else if (pageResult !== undefined) {
      this.#call.result = { kind: 'text', text: pageResult };
    }
  }

  /** Each answer can change what is asked next, so the call is judged again after each. */
  async #runChecks(): Promise<CallTrace> {
    for (;;) {
      const trace = judgeAs(this.#call, this.#options);
      if (!trace.request) return trace;
      const check = trace.hostChecks.find(({ outcome }) => outcome === 'not_run');
      if (check || 'path' in trace.request) this.#requireSecrets(trace.request.body);
      if (!check) return trace;
      const exchange = await this.#dispatch(requestOf(check));
      this.#checks.push(exchange);
      const answer = readCheckAnswer(check, exchange, this.#options.secrets);
      this.#call.checks = [...(this.#call.checks ?? []), answer];
    }
  }

  #requireSecrets(body: string): void {
    const [missing] = resolveSecrets(body, this.#options.secrets);
    if (missing === undefined) return;
    throw new HostError(
      `The call was not sent, since the value of ${missing} is not known.`,
      `Put it in the environment variable ${secretVariable(missing)}.`,
    );
  }

  #dispatch(request: HttpRequest): Promise<Exchange> {
    return dispatch(this.#options.host, request, this.#options);
  }

  #outcome(failure: HostFailure | undefined): LiveCall {
    const { contract, secrets } = this.#options;
    // A reply may hold a secret property of its own.
    addSecrets(contract, [this.#call], secrets);
    const mask = secretMask(secrets);
    const call = maskEvent({ ...this.#call, answer: this.#answer }, mask) as CallEvent;
    return {
      call,
      trace: judgeAs(call, this.#options),
      checks: this.#checks.map((exchange) => maskExchange(exchange, mask)),
      exchange: this.#exchange && maskExchange(this.#exchange, mask),
      failure,
    };
  }
}

function requestOf({ request, className, method }: HostCheckTrace): HttpRequest {
  if (request) return request;
  throw new HostError(
    `The call was not sent, since the project has no route for ${className}.${method}.`,
    'Make it a public @PostMapping method of a tool class.',
  );
}
