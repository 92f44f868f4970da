import type { CallResult } from '../conversation/conversation.ts';
import { previewLiveCall } from '../host/live-call.ts';
import { messageOf } from '../user-error.ts';
import { answerCall, checkCall } from './answers/answers.ts';
import type { Answer, AnswerSetup, AskedCall } from './answers/answers.ts';
import type { ModelCall } from './model/model.ts';
import type { Timeline } from './timeline.ts';
import { needsResult } from './waiting.ts';

interface CallHooks {
  setup(): AnswerSetup;
  signal(): AbortSignal;
  onChange(): void;
  onAdvice(message: string): void;
  /** An async result waits for `deliverArrivals`. */
  onArrival(): void;
}

/** Takes a simulation's calls from their verdict to their result. */
export class Calls {
  readonly #timeline: Timeline;
  readonly #hooks: CallHooks;
  /** A model's parallel calls are made one by one, so that a card holds back those after it. */
  #queued: ModelCall[] = [];
  /** Those of them that have been made, by event. */
  #made: number[] = [];
  readonly #prepared = new Map<number, CallResult>();
  readonly #underWay = new Map<number, Promise<unknown>>();
  readonly #arrivals: { index: number; answer: Answer }[] = [];

  constructor(timeline: Timeline, hooks: CallHooks) {
    this.#timeline = timeline;
    this.#hooks = hooks;
  }

  get pending(): number[] {
    return [...this.#underWay.keys()];
  }

  get hasArrivals(): boolean {
    return this.#arrivals.length > 0;
  }

  nextArrival(): Promise<unknown> {
    return Promise.race(this.#underWay.values());
  }

  enqueue(calls: ModelCall[]): void {
    this.#queued = [...calls];
    this.#made = [];
  }

  dropQueued(): void {
    this.enqueue([]);
  }

  /** False when no call is queued. */
  async makeQueued(): Promise<boolean> {
    const call = this.#queued.shift();
    if (!call) return false;
    // The model had seen none of these results when it wrote this call.
    for (const index of this.#made) {
      const { result } = this.#timeline.call(index).event;
      const delay = this.#timeline.events.length - index;
      if (result) this.#timeline.amend(index, { result: { ...result, delay } });
    }
    const index = this.append(call);
    this.#made.push(index);
    await this.settle(index);
    return true;
  }

  /** Returns the event's index. */
  append({ name, arguments: text }: ModelCall): number {
    return this.#timeline.append({ kind: 'call', function: name, arguments: text });
  }

  /** Keeps a result for when the call is accepted. A call that is not sent has none, and so gives no evidence. */
  prepare(index: number, result: CallResult): void {
    this.#prepared.set(index, result);
  }

  /** Asks the host's checks, and then answers the call unless they or a card hold it back. */
  async settle(index: number, { hasFreshYes = false } = {}): Promise<void> {
    const asked = this.#ask(index);
    if (!asked) return;
    this.#take(index, await checkCall(asked, this.#hooks.setup()));
    await this.release(index, { hasFreshYes });
  }

  /** Resolves with the result, or as soon as an async call is taken. */
  async release(index: number, { hasFreshYes }: { hasFreshYes: boolean }): Promise<void> {
    const asked = needsResult(this.#timeline.call(index)) && this.#ask(index);
    if (!asked) return;
    const result = this.#prepared.get(index);
    if (result) return this.#take(index, { result });
    const { promise: acknowledged, resolve: onAcknowledged } = Promise.withResolvers<void>();
    const answering = answerCall(asked, this.#hooks.setup(), { hasFreshYes, onAcknowledged });
    this.#underWay.set(index, acknowledged);
    this.#hooks.onChange();

    const answer = await Promise.race([answering, acknowledged]).finally(() =>
      this.#underWay.delete(index),
    );
    if (answer) return this.#take(index, answer);
    const arriving = answering
      .catch((error: unknown): Answer => (asked.signal.aborted ? {} : { notice: messageOf(error) }))
      .then((late) => {
        this.#arrivals.push({ index, answer: late });
        this.#hooks.onArrival();
      });
    this.#underWay.set(index, arriving);
  }

  /** Results wait for this, so that none lands in the middle of a model's reply. */
  deliverArrivals(): void {
    for (let arrival; (arrival = this.#arrivals.shift());) {
      this.#underWay.delete(arrival.index);
      this.#take(arrival.index, arrival.answer);
    }
  }

  /** Undefined when the engine refuses the call. */
  #ask(index: number): AskedCall | undefined {
    const timeline = this.#timeline;
    const { trace, target } = timeline.call(index);
    if (trace.verdict === 'rejected' || !target) return undefined;
    const { contract, conversation } = timeline;
    const request =
      trace.request ?? previewLiveCall({ contract, conversation, event: index }).request;
    return request
      ? { timeline, index, target, body: request.body, signal: this.#hooks.signal() }
      : undefined;
  }

  #take(index: number, { checks, result, notice }: Answer): void {
    if (checks) this.#timeline.amend(index, { checks });
    if (result) this.#timeline.deliver(index, result);
    if (notice) this.#hooks.onAdvice(notice);
  }
}
