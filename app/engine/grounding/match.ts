import { FoldedText } from './fold.ts';
import { isInsideNumber, partsThousands } from './grouped-number.ts';

/** A value to look for, in folded form. */
export interface Needle {
  /** With one space for each run of white space. */
  text: string;
  isId: boolean;
  /** Its words, as written and then with each other style of quotes. */
  spellings: string[][];
}

/** A stretch of a folded text. */
export interface Match {
  start: number;
  end: number;
}

// Hangul is written with spaces, but its particles attach to the word before them.
const UNSPACED = [
  'Han',
  'Hiragana',
  'Katakana',
  'Hangul',
  'Thai',
  'Lao',
  'Khmer',
  'Myanmar',
  'Tibetan',
]
  .map((script) => String.raw`\p{scx=${script}}`)
  .join('');
const WORD_CHARACTER = new RegExp(String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]`, 'v');
export const ASCII_WORD_CODES: readonly boolean[] = Array.from({ length: 128 }, (_, code) =>
  /[a-z\d]/.test(String.fromCharCode(code)),
);

export function needleOf(value: string, isId: boolean): Needle {
  const folded = new FoldedText(value).text;
  // Most values are one plain word, which the steps below would leave as it is.
  if (!/[\s#'"]/.test(folded)) return { text: folded, isId, spellings: [[folded]] };
  const text = singleSpaced(folded.trim()).replace(/^# ?(?=.)/, '');
  // Single and double quotes are told apart in the haystack, which spares rewriting every JSON key.
  const swapped = /['"]/.test(text) ? [text.replaceAll('"', "'"), text.replaceAll("'", '"')] : [];
  return { text, isId, spellings: [text, ...swapped].map((spelling) => spelling.split(' ')) };
}

export function singleSpaced(text: string): string {
  return text.replaceAll(/\s+/g, ' ');
}

export function isWordCharacter(character: string | undefined): boolean {
  if (character === undefined) return false;
  const code = character.charCodeAt(0);
  return code < 128 ? ASCII_WORD_CODES[code] === true : WORD_CHARACTER.test(character);
}

function isDigit(character: string | undefined): boolean {
  return character !== undefined && character >= '0' && character <= '9';
}

/** The first match that starts and ends on token boundaries. */
export function findNeedle(haystack: FoldedText, needle: Needle): Match | undefined {
  const { text } = haystack;
  for (const words of needle.spellings) {
    const first = words[0];
    if (!first) continue;
    for (let start = text.indexOf(first); start >= 0; start = text.indexOf(first, start + 1)) {
      if (runsOn(haystack, start, -1, needle)) continue;
      const end = endOfWords(text, start, words);
      if (end >= 0 && !runsOn(haystack, end - 1, 1, needle)) return { start, end };
    }
  }
  return undefined;
}

const SPACES = /\s+/y;

/** Where the words end if they follow each other from `start`, else -1. */
function endOfWords(text: string, start: number, words: string[]): number {
  let end = start;
  for (const word of words) {
    if (end > start) {
      SPACES.lastIndex = end;
      if (!SPACES.test(text)) return -1;
      end = SPACES.lastIndex;
    }
    if (!text.startsWith(word, end)) return -1;
    end += word.length;
  }
  return end;
}

/** Whether the token that has a character at `edge` goes on past it in the given direction. */
function runsOn(haystack: FoldedText, edge: number, direction: 1 | -1, needle: Needle): boolean {
  const { text } = haystack;
  const next = edge + direction;
  const [inner, outer, beyond] = [text[edge], text[next], text[next + direction]];
  if (!isWordCharacter(inner))
    return (inner === '_' || (inner === '-' && needle.isId)) && isWordCharacter(outer);
  if (isWordCharacter(outer)) return true;
  if (outer === '_' && beyond === '_') return true;
  if (!isWordCharacter(beyond)) return false;
  if (isDigit(inner) && isDigit(beyond) && joinsDigits(haystack, next, needle)) return true;
  switch (outer) {
    case '_':
      return true;
    case '-':
      // An em dash folds to a hyphen, but it parts words rather than joining them.
      return (
        (needle.isId || /\S-\S/.test(needle.text)) &&
        !/[—―]/.test(haystack.original(next, next + 1))
      );
    case '.':
      return needle.isId && needle.text.includes('.');
    case '+':
      return needle.text.includes('@');
    case "'":
      // Before an address it is part of the name, as in o'neil@; after one it starts a possessive.
      return direction === -1 && /^\S+@/.test(needle.text);
    default:
      return false;
  }
}

/** Whether the sign between two digits makes them one number. */
function joinsDigits(haystack: FoldedText, at: number, needle: Needle): boolean {
  const { text } = haystack;
  if (text[at] === '.') return true;
  // `MUG-12,50 €` is an id and a price, since no number has letters in it.
  if (needle.isId && /\p{L}/u.test(needle.text)) return false;
  switch (text[at]) {
    case ',':
      return isInsideNumber(text, at);
    case "'":
      return partsThousands(text, at);
    case ' ':
      // Number formatters write a thin space, which folds to a plain one.
      return /[\u2009\u202f]/.test(haystack.original(at, at + 1)) && partsThousands(text, at);
    default:
      return false;
  }
}
