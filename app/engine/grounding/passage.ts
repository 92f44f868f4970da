import type { Evidence, Span } from '../trace.ts';
import { FoldedText } from './fold.ts';
import { findNeedle } from './match.ts';
import type { Match, Needle } from './match.ts';

export type Voice = Evidence['from'] | 'assistant' | 'instructions' | 'bad_reply';

interface PassageParts {
  voice: Voice;
  text: string;
  /** Calls after the event with this index have seen the passage. */
  arrival: number;
  anchor: { event: number } | { field: 'intent' | 'pageSummary' };
  /** For a result: the JSON text of what its own call was passed. */
  passed?: string;
}

/** JSON may follow a label, as in `Found 2 trips: [{"pnr": ...`. */
const HOLDS_JSON = /^\s*[[{"]|[[{]\s*"/;

/** One message, result or piece of context. It is folded only when a search reaches it. */
export class Passage {
  readonly voice: Voice;
  readonly arrival: number;
  readonly #parts: PassageParts;
  #folded: FoldedText | undefined;
  #passed: FoldedText | undefined;

  constructor(parts: PassageParts) {
    this.voice = parts.voice;
    this.arrival = parts.arrival;
    this.#parts = parts;
  }

  get folded(): FoldedText {
    const { text, voice } = this.#parts;
    const mayBeJson = voice === 'result' || voice === 'bad_reply' || voice === 'context';
    return (this.#folded ??= new FoldedText(text, mayBeJson && HOLDS_JSON.test(text)));
  }

  /** A result never vouches for a value that its own call was passed. */
  echoes(needle: Needle): boolean {
    const { passed } = this.#parts;
    return (
      passed !== undefined &&
      findNeedle((this.#passed ??= new FoldedText(passed, true)), needle) !== undefined
    );
  }

  span({ start, end }: Match): Span {
    const { folded } = this;
    return {
      ...this.#parts.anchor,
      start: folded.sourceOffset(start),
      end: folded.sourceOffset(end),
    };
  }
}
