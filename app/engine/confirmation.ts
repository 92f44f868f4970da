import type { Operation } from '../contract/contract.ts';
import type { CardAnswer, MessageEvent } from '../conversation/conversation.ts';
import type { CardTrace } from './trace.ts';

const ASSENT =
  'y|yes|yeah|yep|yup|ok|okay|sure|confirm|confirmed|i confirm|accept|go ahead|do it|proceed';
const COURTESY = 'please|thanks|thank you';
const PLAIN_YES = new RegExp(`^(?:please )?(?:${ASSENT})(?: (?:${ASSENT}|${COURTESY})){0,4}$`);

/** A yes with no condition, question or second thought in it. */
export function isPlainYes(text: string): boolean {
  return PLAIN_YES.test(
    text
      .normalize('NFKC')
      .toLowerCase()
      .replaceAll(/[\s.,!;]+/g, ' ')
      .trim(),
  );
}

const OUTCOMES = { accept: 'accepted', decline: 'declined' } as const;

interface RaisedCard {
  /** The function and its canonical arguments, which is all that a yes covers. */
  call: string;
  card: CardTrace;
}

/** Follows a conversation's cards and the user's answers to them. */
export class Confirmations {
  readonly #answersAreKnown: boolean;
  #awaiting: RaisedCard | undefined;
  #granted: { call: string; event: number } | undefined;

  constructor(answersAreKnown: boolean) {
    this.#answersAreKnown = answersAreKnown;
  }

  /** A user's message answers the latest open card, and ends any yes that was not used. */
  hear(message: MessageEvent, event: number): void {
    const awaiting = this.#awaiting;
    this.#awaiting = this.#granted = undefined;
    if (!awaiting) return;
    const isYes = message.answer ? message.answer === 'accept' : isPlainYes(message.text);
    if (isYes) this.#granted = { call: awaiting.call, event };
    if (awaiting.card.outcome !== 'pending') return;
    awaiting.card.outcome = isYes ? 'accepted' : 'declined';
    awaiting.card.event = event;
  }

  /** A consent needs a click: typed words never give it. Its card takes the place of an earlier one. */
  askConsent(wordings: string[], click: CardAnswer | undefined): CardTrace {
    this.#awaiting = undefined;
    const unanswered = this.#answersAreKnown ? 'pending' : 'not_recorded';
    const outcome = click ? OUTCOMES[click] : unanswered;
    return { text: [...new Set(wordings)].join('\n'), outcome, isConsent: true };
  }

  raise(operation: Operation, body: string, click: CardAnswer | undefined): CardTrace {
    const call = `${operation.functionName} ${body}`;
    const text = operation.confirm?.text || `Go ahead with ${operation.name}?`;
    const granted = this.#granted?.call === call ? this.#granted : undefined;
    if (granted) this.#granted = undefined;
    if (click && this.#awaiting?.call === call) this.#awaiting = undefined;
    if (click) return { text, outcome: OUTCOMES[click] };
    if (granted) return { text, outcome: 'accepted', event: granted.event };
    const card: CardTrace = { text, outcome: this.#answersAreKnown ? 'pending' : 'not_recorded' };
    this.#awaiting = { call, card };
    return card;
  }
}
