import type { ResultEntry } from '../entries.ts';

interface Waiting<Call> {
  id: string | undefined;
  name: string;
  call: Call;
  round: number;
}

/** How far back a result looks, so that a recording full of unanswered calls is read in linear time. */
export const MAX_WAITING = 1000;

/**
 * Calls that wait for a result. Calls made together share a round. Recordings reuse ids, so a result
 * goes to the first fitting call of the latest round that has one.
 */
export class OpenCalls<Call> {
  readonly #waiting: Waiting<Call>[] = [];
  #round = 0;

  add(id: string | undefined, name: string, call: Call): void {
    if (this.#waiting.length === MAX_WAITING) this.#waiting.shift();
    this.#waiting.push({ id, name, call, round: this.#round });
  }

  endRound(): void {
    this.#round++;
  }

  remove(call: Call): void {
    this.#take((waiting) => waiting.call === call);
  }

  takeById(id: string | undefined): Call | undefined {
    return id === undefined ? undefined : this.#take((waiting) => waiting.id === id);
  }

  /** For a result whose id is missing or is no call's: by its name if it has one, else by order. */
  takeLikely({ id, name, isGuess }: ResultEntry): Call | undefined {
    const named = name === undefined ? undefined : this.#take((waiting) => waiting.name === name);
    if (named || isGuess) return named;
    if (name !== undefined) return undefined;
    const isOnlyOne = this.#waiting.length === 1;
    return this.#take((waiting) => id === undefined || waiting.id === undefined || isOnlyOne);
  }

  #take(fits: (waiting: Waiting<Call>) => boolean): Call | undefined {
    this.endRound();
    const round = this.#waiting.findLast(fits)?.round;
    if (round === undefined) return undefined;
    const index = this.#waiting.findIndex((waiting) => waiting.round === round && fits(waiting));
    return this.#waiting.splice(index, 1)[0]?.call;
  }
}
