import { escapeFinder, unescape } from './escapes.ts';
import type { Finder } from './escapes.ts';
import { partitionPoint } from './partition-point.ts';

/** After a replacement that changed the length, `before` in the old text is `after` in the new. */
interface Shift {
  before: number;
  after: number;
}

const NON_ASCII = /[\u0080-\uffff]/g;
// A character with what composes onto it: marks, half-width voicing and Hangul jamo.
const CLUSTER = /[^][\p{M}\uff9e-\uff9f\u1160-\u11ff]+|\P{ASCII}/gu;

/**
 * Text in the form in which it is matched: without letter case, Unicode form, or the style of quotes
 * and dashes. It remembers where each character came from.
 */
export class FoldedText {
  readonly text: string;
  readonly #decoded: string;
  readonly #decoding: Shift[] = [];
  readonly #folding: Shift[] = [];

  constructor(source: string, isJson = false) {
    this.#decoded =
      isJson && source.includes('\\')
        ? rewrite(source, escapeFinder(source), unescape, this.#decoding)
        : source;
    this.text = rewrite(this.#decoded, nextCluster, foldKnownCluster, this.#folding).toLowerCase();
  }

  sourceOffset(offset: number): number {
    return offsetBefore(offsetBefore(offset, this.#folding), this.#decoding);
  }

  /** A stretch of the folded text, as its author wrote it. */
  original(start: number, end: number): string {
    return this.#decoded.slice(
      offsetBefore(start, this.#folding),
      offsetBefore(end, this.#folding),
    );
  }
}

function rewrite(
  text: string,
  next: Finder,
  replace: (match: string) => string,
  shifts: Shift[],
): string {
  let match = next(text, 0);
  if (!match) return text;
  let rewritten = '';
  let end = 0;
  for (; match; match = next(text, end)) {
    const replacement = replace(match[0]);
    rewritten += text.slice(end, match.index) + replacement;
    end = match.index + match[0].length;
    if (replacement.length !== match[0].length)
      shifts.push({ before: end, after: rewritten.length });
  }
  return rewritten + text.slice(end);
}

/** The cluster pattern is slow, so a simple one skips the ASCII before it. */
function nextCluster(text: string, from: number): RegExpExecArray | null {
  NON_ASCII.lastIndex = from;
  if (!NON_ASCII.test(text)) return null;
  CLUSTER.lastIndex = Math.max(from, NON_ASCII.lastIndex - 2);
  return CLUSTER.exec(text);
}

const MAX_KNOWN_CLUSTERS = 20_000;
const knownClusters = new Map<string, string>();

function foldKnownCluster(cluster: string): string {
  let folded = knownClusters.get(cluster);
  if (folded === undefined) {
    if (knownClusters.size === MAX_KNOWN_CLUSTERS) knownClusters.clear();
    knownClusters.set(cluster, (folded = foldCluster(cluster)));
  }
  return folded;
}

function foldCluster(cluster: string): string {
  // Through upper case, so that ß meets SS and a final sigma meets the other.
  return cluster
    .replace(/[‘’‚‛′ʼ´‹›]/, "'")
    .replace(/[“”„‟″«»]/, '"')
    .normalize('NFKC')
    .replace(/[\p{Pd}−]/u, '-')
    .replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/, '')
    .toUpperCase()
    .toLowerCase()
    .replace('i\u0307', 'i')
    .normalize('NFKC');
}

function offsetBefore(offset: number, shifts: Shift[]): number {
  const shift = shifts[partitionPoint(shifts, ({ after }) => after <= offset) - 1];
  return shift ? shift.before + offset - shift.after : offset;
}
