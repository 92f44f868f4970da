import { memoised } from '../../contract/memo.ts';
import { distance } from 'fastest-levenshtein';
import type { Span } from '../trace.ts';
import { isWordCharacter, needleOf, singleSpaced } from './match.ts';
import type { Needle } from './match.ts';
import { vouchesFor } from './passage-search.ts';
import type { Passage } from './passage.ts';

export interface NearMatch {
  suggestion: string;
  span: Span;
}

const MIN_LENGTH = 3;
const MAX_LENGTH = 100;
/** A hint is not worth an unbounded search. */
const MAX_CANDIDATES = 2000;

const SEPARATORS = /[\s().-]+/g;
const LONG_NUMBER = /^\+?(?:[a-z]*\d){6}[a-z\d]*$/;

export function findNearMatch(needle: Needle, passages: Passage[]): NearMatch | undefined {
  if (needle.text.length < MIN_LENGTH || needle.text.length > MAX_LENGTH) return undefined;
  return findRegrouped(needle, passages) ?? findFewestEdits(needle, passages);
}

/** An account, card or phone number that was written in other groups, which may be many edits away. */
function findRegrouped({ text, isId }: Needle, passages: Passage[]): NearMatch | undefined {
  const bare = text.replaceAll(SEPARATORS, '');
  if (!LONG_NUMBER.test(bare)) return undefined;
  const characters = bare.replace('+', '');
  // Compiling a pattern takes longer than the rest of a call's checks.
  for (const passage of passages.filter((one) => ungroupedTextOf(one).includes(characters))) {
    const grouped = characters.split('').join(String.raw`[\s().-]{0,3}`);
    const match = new RegExp(String.raw`(?<![\w+])[+(]?${grouped}(?![\w-])`).exec(
      passage.folded.text,
    );
    if (!match || !vouchesFor(passage, needleOf(match[0], isId))) continue;
    // An opening bracket belongs to the number only if it closes inside it.
    const start = match.index + (/^\([^)]*$/.test(match[0]) ? 1 : 0);
    const end = match.index + match[0].length;
    const suggestion = passage.folded.original(start, end);
    if (needleOf(suggestion, isId).text !== text)
      return { suggestion, span: passage.span({ start, end }) };
  }
  return undefined;
}

const ungroupedTextOf = memoised((passage: Passage) =>
  passage.folded.text.replaceAll(SEPARATORS, ''),
);

/** The evidence that is fewest edits from the value, or a longer id that the value was cut from. */
function findFewestEdits({ text, isId }: Needle, passages: Passage[]): NearMatch | undefined {
  const allowed = Math.min(3, Math.floor(text.length / 4));
  let best: NearMatch | undefined;
  let least = Infinity;
  let budget = MAX_CANDIDATES;

  for (const passage of passages) {
    const { folded } = passage;
    for (const [start, end] of candidates(text, allowed, folded.text)) {
      if (budget-- === 0) return best;
      const seen = singleSpaced(folded.text.slice(start, end));
      const edits = distance(text, seen);
      const isNear = edits <= allowed || (isId && seen.includes(text));
      if (!isNear || edits === 0) continue;
      // Between equally near values, the one that starts alike for longer is the likelier.
      const cost = edits - sharedPrefixLength(text, seen) / (MAX_LENGTH + 1);
      if (cost >= least || !vouchesFor(passage, needleOf(seen, isId))) continue;
      best = { suggestion: folded.original(start, end), span: passage.span({ start, end }) };
      least = cost;
    }
  }
  return best;
}

function sharedPrefixLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** With `allowed` edits, one of `allowed + 1` pieces of the value is intact, so only their surroundings can be near. */
function candidates(
  value: string,
  allowed: number,
  haystack: string,
): [start: number, end: number][] {
  const found: [number, number][] = [];
  for (let index = 0; index <= allowed; index++) {
    const from = Math.floor((index * value.length) / (allowed + 1));
    const to = Math.floor(((index + 1) * value.length) / (allowed + 1));
    const piece = value.slice(from, to);
    for (
      let at = haystack.indexOf(piece);
      at >= 0 && found.length < MAX_CANDIDATES;
      at = haystack.indexOf(piece, at + 1)
    ) {
      const start = tokenEdge(haystack, Math.max(0, at - from), -1);
      const last = tokenEdge(haystack, Math.min(haystack.length, at - from + value.length) - 1, 1);
      if (start <= last) found.push([start, last + 1]);
    }
  }
  return found;
}

/** Moves outwards to the edge of the token at `from`, or inwards to the nearest token when none is there. */
function tokenEdge(text: string, from: number, outwards: 1 | -1): number {
  let edge = from;
  while (/[\s!-/:-@[-`{-~]/.test(text[edge] ?? '')) edge -= outwards;
  while (Math.abs(edge - from) < MAX_LENGTH) {
    const next = text[edge + outwards] ?? ' ';
    const joins = '-_.@'.includes(next) && isWordCharacter(text[edge + 2 * outwards]);
    if (!joins && !isWordCharacter(next)) break;
    edge += outwards;
  }
  return edge;
}
