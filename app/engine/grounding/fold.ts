import { partitionPoint } from './partition-point.ts';

/** After a replacement that changed the length, `before` in the old text is `after` in the new. */
interface Shift {
  before: number;
  after: number;
}

const JSON_ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/g;
const NON_ASCII = /[\u0080-\uffff]/;
// A character with what composes onto it: marks, half-width voicing and Hangul jamo.
const CLUSTER = /[^][\p{M}\uff9e-\uff9f\u1160-\u11ff]+|\P{ASCII}/gu;
const IRREGULAR_SPACE = /\s{2,}|[^\S ]/g;

/**
 * Text in the form in which it is matched: without letter case, Unicode form, runs of white space,
 * or the style of quotes and dashes. It remembers where each character came from.
 */
export class FoldedText {
  readonly text: string;
  readonly #source: string;
  readonly #isJson: boolean;
  readonly #passes: Shift[][] = [];

  constructor(source: string, isJson = false) {
    this.#source = source;
    this.#isJson = isJson;
    let text =
      isJson && source.includes('\\') ? this.#rewrite(source, JSON_ESCAPE, unescape) : source;
    if (NON_ASCII.test(text)) text = this.#rewrite(text, CLUSTER, foldCluster);
    this.text = this.#rewrite(text, IRREGULAR_SPACE, () => ' ').toLowerCase();
  }

  sourceOffset(offset: number): number {
    return this.#passes.reduceRight((later, shifts) => offsetBefore(later, shifts), offset);
  }

  /** A stretch of the folded text, as its author wrote it. */
  original(start: number, end: number): string {
    const text = this.#source.slice(this.sourceOffset(start), this.sourceOffset(end));
    return this.#isJson ? text.replaceAll(JSON_ESCAPE, unescape) : text;
  }

  #rewrite(text: string, pattern: RegExp, replace: (match: string) => string): string {
    const shifts: Shift[] = [];
    let growth = 0;
    const rewritten = text.replace(pattern, (match, offset: number) => {
      const replacement = replace(match);
      if (replacement.length !== match.length) {
        growth += replacement.length - match.length;
        shifts.push({ before: offset + match.length, after: offset + match.length + growth });
      }
      return replacement;
    });
    if (shifts.length > 0) this.#passes.push(shifts);
    return rewritten;
  }
}

function unescape(escape: string): string {
  return JSON.parse(`"${escape}"`) as string;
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
