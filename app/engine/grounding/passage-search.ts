import type { Span } from '../trace.ts';
import { findNeedle } from './match.ts';
import type { Needle } from './match.ts';
import { partitionPoint } from './partition-point.ts';
import type { Passage } from './passage.ts';
import { TokenIndex } from './token-index.ts';

export interface Sighting {
  passage: Passage;
  span: Span;
}

/** The earliest passage that vouches for a value, and the earliest before it that only holds it. */
export interface Sightings {
  vouching?: Sighting;
  other?: Sighting;
}

interface Search extends Sightings {
  candidates: Passage[];
  next: number;
}

/** Up to this many passages, reading them all is quicker than indexing them. */
const MAX_UNINDEXED = 200;

/** Searches passages in order of arrival. No passage is read twice for one value, which keeps a replay linear. */
export class PassageSearch {
  readonly #passages: Passage[];
  readonly #searches = new Map<string, Search>();
  #index: TokenIndex<Passage> | undefined;

  constructor(passages: Passage[]) {
    this.#passages = passages.toSorted((a, b) => a.arrival - b.arrival);
  }

  /** Among the passages that arrived before the given event. */
  find(needle: Needle, before: number): Sightings {
    const search = this.#searchFor(needle);
    while (!search.vouching) {
      const passage = search.candidates[search.next];
      if (!passage || passage.arrival >= before) break;
      search.next++;
      const match = findNeedle(passage.folded, needle);
      if (!match) continue;
      const sighting = { passage, span: passage.span(match) };
      if (vouchesFor(passage, needle)) search.vouching = sighting;
      else search.other ??= sighting;
    }
    const inTime = (sighting?: Sighting): Sighting | undefined =>
      sighting && sighting.passage.arrival < before ? sighting : undefined;
    return { vouching: inTime(search.vouching), other: inTime(search.other) };
  }

  /** The last passages to arrive before the given event, the latest first. */
  latest(count: number, before: number): Passage[] {
    const end = partitionPoint(this.#passages, ({ arrival }) => arrival < before);
    return this.#passages.slice(Math.max(0, end - count), end).toReversed();
  }

  #searchFor(needle: Needle): Search {
    const key = (needle.isId ? '#' : ' ') + needle.text;
    return this.#searches.getOrInsertComputed(key, () => ({
      candidates: this.#candidatesFor(needle),
      next: 0,
    }));
  }

  #candidatesFor(needle: Needle): Passage[] {
    if (this.#passages.length <= MAX_UNINDEXED) return this.#passages;
    return (this.#index ??= new TokenIndex(this.#passages)).candidatesFor(needle);
  }
}

export function vouchesFor(passage: Passage, needle: Needle): boolean {
  const { voice } = passage;
  return voice === 'user' || voice === 'context' || (voice === 'result' && !passage.echoes(needle));
}
