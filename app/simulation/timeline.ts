import type { Contract } from '../contract/contract.ts';
import type { ModelFunction } from '../contract/functions.ts';
import type {
  CallEvent,
  CallResult,
  Conversation,
  ConversationEvent,
} from '../conversation/conversation.ts';
import { FunctionLookup } from '../engine/lookup.ts';
import { replay } from '../engine/replay.ts';
import { SECRET_PREFIX } from '../engine/secret-reference.ts';
import { secretMask } from '../engine/secret-mask.ts';
import { addSecrets, maskEvent, maskKnownSecrets } from '../engine/secrets.ts';
import type { CallTrace, Trace } from '../engine/trace.ts';
import { UserError } from '../user-error.ts';

/** Where a simulation is kept as it happens. It is only ever given masked events. */
export interface EventLog {
  append(event: ConversationEvent): unknown;
  amend(index: number, event: ConversationEvent): void;
  /** A new secret has been masked throughout. */
  replace(conversation: Conversation): void;
}

export interface JudgedCall {
  event: CallEvent;
  trace: CallTrace;
  /** Absent when nothing declares the function. */
  target: ModelFunction | undefined;
}

/**
 * A conversation that grows. Every verdict comes from a replay of it, so what is stored replays the
 * same. An event is masked and logged before it counts, so a failed write changes nothing.
 */
export class Timeline {
  /** Real values by reference. They live here alone. */
  readonly secrets: Map<string, string>;
  readonly #log: EventLog | undefined;
  #contract: Contract;
  #conversation: Conversation;
  #trace: Trace | undefined;
  #maskedSecrets = 0;

  constructor(
    contract: Contract,
    conversation: Conversation,
    { log, secrets = new Map() }: { log?: EventLog; secrets?: Map<string, string> } = {},
  ) {
    this.secrets = secrets;
    this.#log = log;
    this.#contract = contract;
    this.#conversation = conversation;
    this.#maskAll(conversation.events);
  }

  get contract(): Contract {
    return this.#contract;
  }

  /** An edit, or a fork's call, may show a value that the conversation already holds to be secret. */
  set contract(contract: Contract) {
    if (contract === this.#contract && this.secrets.size === this.#maskedSecrets) return;
    this.#contract = contract;
    this.#trace = undefined;
    this.#maskAll(this.events);
  }

  get conversation(): Conversation {
    return this.#conversation;
  }

  get events(): ConversationEvent[] {
    return this.#conversation.events;
  }

  get trace(): Trace {
    return (this.#trace ??= replay(this.#contract, this.#conversation));
  }

  get lookup(): FunctionLookup {
    return new FunctionLookup(this.#contract, this.#conversation);
  }

  call(index: number): JudgedCall {
    const event = this.events[index];
    const trace = this.trace.calls.findLast((call) => call.event === index);
    if (event?.kind !== 'call' || !trace) throw new UserError(`Event ${index} is not a call.`);
    return { event, trace, target: this.lookup.find(event.function).target };
  }

  /** How a call would be judged if it came next. Nothing is kept. */
  preview(call: CallEvent): { event: CallEvent; call: CallTrace } {
    const draft = new Timeline(this.#contract, this.#conversation, {
      secrets: new Map(this.secrets),
    });
    const { event, trace } = draft.call(draft.append(call));
    return { event, call: trace };
  }

  /** Returns the event's index. */
  append(event: ConversationEvent): number {
    const index = this.events.length;
    this.#put(index, event);
    return index;
  }

  amend(index: number, change: Pick<CallEvent, 'answer' | 'checks' | 'result'>): void {
    const event = this.events[index];
    if (event) this.#put(index, { ...event, ...change });
  }

  /** The result is evidence from now on, however long ago the call was made. */
  deliver(index: number, result: CallResult): void {
    const delay = this.events.length - 1 - index;
    this.amend(index, { result: { ...result, delay: delay || undefined } });
  }

  /** Takes a value from a masked box, and returns the reference that stands for it. */
  addSecret(name: string, value: string): string {
    const stem = SECRET_PREFIX + (name.trim().replaceAll(/[^\w-]/g, '_') || 'secret');
    let reference = stem;
    for (let count = 2; (this.secrets.get(reference) ?? value) !== value; count++)
      reference = `${stem}-${count}`;
    this.secrets.set(reference, value);
    this.#maskAll(this.events);
    return reference;
  }

  #put(index: number, event: ConversationEvent): void {
    if (this.#maskAll(this.events.toSpliced(index, 1, event))) return;
    const masked = maskEvent(event, secretMask(this.secrets));
    if (index === this.events.length) this.#log?.append(masked);
    else this.#log?.amend(index, masked);
    this.#set({ ...this.#conversation, events: this.events.toSpliced(index, 1, masked) });
  }

  /** When a secret is new, takes these events and masks it in all of them. */
  #maskAll(events: ConversationEvent[]): boolean {
    addSecrets(this.#contract, events, this.secrets);
    if (this.secrets.size === this.#maskedSecrets) return false;
    const masked = maskKnownSecrets({ ...this.#conversation, events }, this.secrets);
    this.#log?.replace(masked);
    this.#maskedSecrets = this.secrets.size;
    this.#set(masked);
    return true;
  }

  #set(conversation: Conversation): void {
    this.#conversation = conversation;
    this.#trace = undefined;
  }
}
