import type { CallResult, CardAnswer, ConversationEvent } from '../conversation/conversation.ts';
import { messageOf, UserError } from '../user-error.ts';
import type { AnswerSetup } from './answers/answers.ts';
import { commitTurn } from './answers/sandbox.ts';
import { Calls } from './calls.ts';
import { awaitsModel, historyOf } from './model/history.ts';
import { noUsage } from './model/model.ts';
import type { ModelCall, Usage } from './model/model.ts';
import { nextStep, readCardAnswer } from './model/player.ts';
import type { Player } from './model/player.ts';
import type { Timeline } from './timeline.ts';
import { openCardOf, unansweredOf, waitsForUser } from './waiting.ts';

export interface Surroundings {
  answers: AnswerSetup;
  /** Absent while the integrator plays the model. */
  player?: Player;
}

export interface Listener {
  onChange?: () => void;
  /** The words of the reply that is being streamed. */
  onText?: (text: string) => void;
}

export interface Notice {
  /** `failure` stopped the turn. */
  kind: 'failure' | 'advice';
  message: string;
}

/** A simulation's state beyond its events. Plain JSON. */
export interface Progress {
  isBusy: boolean;
  /** The call whose card can be answered. */
  card?: number;
  /** Calls whose result is on its way. */
  pending: number[];
  /** Calls whose result is the user's to type. */
  unanswered: number[];
  /** A model would have something to answer. */
  canContinue: boolean;
  notice?: Notice;
  usage: Usage;
}

/**
 * The turn loop. Each action logs its own event before it returns, and what follows from it goes on
 * in the background until the user is needed again.
 */
export class Simulation {
  readonly timeline: Timeline;
  surroundings: Surroundings;
  readonly #listener: Listener;
  readonly #calls: Calls;
  readonly usage: Usage = noUsage();
  #stopping = new AbortController();
  #running: Promise<void> | undefined;
  #notice: Notice | undefined;
  /** The model is not asked again until the user acts. */
  #isHalted = false;
  #steps = 0;
  /** The first event of the turn that has not ended yet. */
  #turnStart: number;

  constructor(timeline: Timeline, surroundings: Surroundings, listener: Listener = {}) {
    this.timeline = timeline;
    this.surroundings = surroundings;
    this.#listener = listener;
    this.#turnStart = timeline.events.length;
    this.#calls = new Calls(timeline, {
      setup: () => this.surroundings.answers,
      signal: () => this.#stopping.signal,
      onChange: () => listener.onChange?.(),
      onAdvice: (message) => (this.#notice = { kind: 'advice', message }),
      onArrival: () => (this.#running ??= this.#run()),
    });
  }

  get progress(): Progress {
    const { timeline } = this;
    const { pending } = this.#calls;
    return {
      isBusy: this.#running !== undefined,
      card: openCardOf(timeline)?.event,
      pending,
      unanswered: unansweredOf(timeline).filter((index) => !pending.includes(index)),
      canContinue: !waitsForUser(timeline) && awaitsModel(historyOf(timeline)),
      notice: this.#notice,
      usage: { ...this.usage },
    };
  }

  /** The user's words. `isRecorded` when a fork repeats them: such a yes never confirms a live call. */
  say(words: string, { isRecorded = false } = {}): void {
    this.#act(() => {
      const { player } = this.surroundings;
      const open = openCardOf(this.timeline);
      const card = open?.card?.isConsent ? undefined : open;
      this.#calls.dropQueued();
      this.#endTurn();
      // Until a model has read the words, they are no yes.
      const answer = card && player ? 'decline' : undefined;
      const index = this.timeline.append({ kind: 'user', text: this.#hideKey(words), answer });
      return card && (() => this.#hearAnswer(card.event, index, !isRecorded));
    });
  }

  /** The assistant's words, a system prompt, a record, or a call that has its result. */
  add(event: ConversationEvent): void {
    this.#act(() => {
      this.#calls.dropQueued();
      this.timeline.append(event);
      this.#isHalted = event.kind === 'record' || event.kind === 'system';
    });
  }

  /** A `result` answers it in place of its source, if it is accepted. */
  call(call: ModelCall, result?: CallResult): void {
    this.#act(() => {
      this.#calls.dropQueued();
      const index = this.#calls.append(call);
      if (result) this.#calls.prepare(index, result);
      return () => this.#calls.settle(index);
    });
  }

  answerCard(index: number, answer: CardAnswer): void {
    this.#act(() => {
      if (openCardOf(this.timeline)?.event !== index)
        throw new UserError('This card can no longer be answered.');
      this.timeline.amend(index, { answer });
      return () => this.#calls.release(index, { hasFreshYes: true });
    });
  }

  giveResult(index: number, result: CallResult): void {
    this.#act(() => {
      if (!this.progress.unanswered.includes(index))
        throw new UserError('This call is not waiting for a result.');
      this.timeline.deliver(index, result);
    });
  }

  /** Lets the model go on, after a failure, a stop or a change of player. */
  resume(): void {
    this.#act(() => undefined);
  }

  /** Cancels the model's reply and every call under way. The conversation so far is kept. */
  stop(): void {
    this.#isHalted = true;
    this.#calls.dropQueued();
    this.#stopping.abort();
  }

  /** Resolves when nothing more can happen without the user. */
  async settled(): Promise<void> {
    while (this.#running || this.#calls.pending.length > 0)
      await (this.#running ?? this.#calls.nextArrival());
  }

  /** `begin` runs now, and may throw to its caller. What it returns runs in the background. */
  #act(begin: () => (() => Promise<void>) | undefined | void): void {
    if (this.#running) throw new UserError('The turn is still going on. Wait, or stop it.');
    if (this.#stopping.signal.aborted) this.#stopping = new AbortController();
    this.#notice = undefined;
    this.#isHalted = false;
    this.#steps = 0;
    this.#running = this.#run(begin() ?? undefined);
    this.#listener.onChange?.();
  }

  async #run(work?: () => Promise<void>): Promise<void> {
    // `#running` must be set before any of this runs.
    await Promise.resolve();
    try {
      await work?.();
      while (await this.#advance()) this.#listener.onChange?.();
      if (this.timeline.events.at(-1)?.kind === 'assistant') this.#endTurn();
    } catch (error) {
      this.#isHalted = true;
      this.#calls.dropQueued();
      if (!this.#stopping.signal.aborted)
        this.#notice = { kind: 'failure', message: messageOf(error) };
    }
    this.#running = this.#calls.hasArrivals ? this.#run() : undefined;
    this.#listener.onChange?.();
  }

  /** Does the next thing that is due. False when there is none. */
  async #advance(): Promise<boolean> {
    this.#calls.deliverArrivals();
    if (waitsForUser(this.timeline)) return false;
    if (await this.#calls.makeQueued()) return true;
    const { player } = this.surroundings;
    if (!player || this.#isHalted || !awaitsModel(historyOf(this.timeline))) return false;
    await this.#step(player);
    return true;
  }

  async #step(player: Player): Promise<void> {
    if (this.#steps++ >= player.maxSteps)
      return this.#halt(`The model has used its ${player.maxSteps} steps for this turn.`);
    const { onText } = this.#listener;
    const reply = await nextStep(this.timeline, player, {
      signal: this.#stopping.signal,
      usage: this.usage,
      onText: onText && ((text) => onText(this.#hideKey(text))),
    }).finally(() => onText?.(''));
    const text = reply.text.trim();
    if (text) this.timeline.append({ kind: 'assistant', text });
    if (reply.isCutShort) return this.#halt("The model's reply was cut off at its length limit.");
    if (!text && reply.calls.length === 0) return this.#halt('The model said nothing.');
    this.#calls.enqueue(reply.calls);
  }

  /** A typed yes covers the next call with the same arguments, so the engine makes that call. */
  async #hearAnswer(cardIndex: number, messageIndex: number, hasFreshYes: boolean): Promise<void> {
    const { timeline } = this;
    const { player } = this.surroundings;
    const { event, trace } = timeline.call(cardIndex);
    const call = { name: event.function, arguments: event.arguments };
    const message = timeline.events[messageIndex];
    if (player && message?.kind === 'user') {
      const answer = await readCardAnswer(
        { card: trace.card?.text ?? '', call, message: message.text },
        player,
        { signal: this.#stopping.signal, usage: this.usage },
      );
      timeline.amend(messageIndex, { answer });
    }
    if (timeline.call(cardIndex).trace.card?.outcome === 'accepted')
      await this.#calls.settle(this.#calls.append(call), { hasFreshYes });
  }

  #endTurn(): void {
    const message = commitTurn(this.timeline, this.#turnStart, this.surroundings.answers);
    this.#turnStart = this.timeline.events.length;
    if (message) this.#notice = { kind: 'advice', message };
  }

  #halt(message: string): void {
    this.#isHalted = true;
    this.#notice = { kind: 'advice', message };
  }

  #hideKey(text: string): string {
    return this.surroundings.player?.model.hideKey(text) ?? text;
  }
}
