import type { FoldedText } from './fold.ts';
import { ASCII_WORD_CODES, isWordCharacter } from './match.ts';
import type { Needle } from './match.ts';

const CHARACTERS_A_BUCKET = 64;

/**
 * Narrows a search among many passages. A match always holds its needle's tokens whole. Tokens
 * are known only by their hash, since making a string of each would take most of a replay's time.
 */
export class TokenIndex<Passage extends { folded: FoldedText }> {
  readonly #passages: Passage[];
  readonly #buckets: (Passage[] | undefined)[];

  constructor(passages: Passage[]) {
    const characters = passages.reduce((sum, { folded }) => sum + folded.text.length, 0);
    const buckets = Array.from<Passage[] | undefined>({
      length: passages.length + Math.floor(characters / CHARACTERS_A_BUCKET),
    });
    for (const passage of passages) {
      forEachTokenHash(passage.folded.text, (hash) => {
        const holders = (buckets[hash % buckets.length] ??= []);
        if (holders.at(-1) !== passage) holders.push(passage);
      });
    }
    this.#passages = passages;
    this.#buckets = buckets;
  }

  /** In their order: every passage that holds the needle, and few others. */
  candidatesFor(needle: Needle): Passage[] {
    let fewest = this.#passages;
    forEachTokenHash(needle.text, (hash) => {
      const holders = this.#buckets[hash % this.#buckets.length] ?? [];
      if (holders.length < fewest.length) fewest = holders;
    });
    return fewest;
  }
}

/** A token is a run of word characters, or any other character outside ASCII, such as a kanji. */
function forEachTokenHash(text: string, visit: (hash: number) => void): void {
  let hash = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code < 128 ? ASCII_WORD_CODES[code] : isWordCharacter(text[at])) {
      hash = (Math.imul(hash, 131) + code) & 0x3fff_ffff;
      continue;
    }
    if (hash !== 0) visit(hash);
    if (code >= 128) visit(code);
    hash = 0;
  }
  if (hash !== 0) visit(hash);
}
