import { FoldedText } from './fold.ts';

/** A value to look for, in folded form. */
export interface Needle {
  text: string;
  isId: boolean;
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
const WORD_CHARACTER = String.raw`[[\p{L}\p{N}\p{M}]--[${UNSPACED}]]`;
const IS_WORD_CHARACTER = new RegExp(WORD_CHARACTER, 'v');

/** A match always holds its needle's tokens whole, so they can index a long conversation. */
export const TOKEN: RegExp = new RegExp(`${WORD_CHARACTER}+|[${UNSPACED}]`, 'gv');

export function needleOf(value: string, isId: boolean): Needle {
  return { text: new FoldedText(value).text.trim().replace(/^# ?(?=.)/, ''), isId };
}

export function isWordCharacter(character: string | undefined): boolean {
  if (character === undefined) return false;
  if (character > '\x7f') return IS_WORD_CHARACTER.test(character);
  return (character >= 'a' && character <= 'z') || isDigit(character);
}

function isDigit(character: string | undefined): boolean {
  return character !== undefined && character >= '0' && character <= '9';
}

/** The folded offset of the first match that starts and ends on token boundaries, or -1. */
export function findNeedle(haystack: FoldedText, needle: Needle): number {
  const start = findSpelling(haystack, needle.text, needle);
  if (start >= 0 || !/['"]/.test(needle.text)) return start;
  // Single and double quotes are told apart in the haystack, which spares rewriting every JSON key.
  const swapped = [needle.text.replaceAll('"', "'"), needle.text.replaceAll("'", '"')];
  return Math.max(...swapped.map((spelling) => findSpelling(haystack, spelling, needle)));
}

function findSpelling(haystack: FoldedText, spelling: string, needle: Needle): number {
  const { text } = haystack;
  for (let start = text.indexOf(spelling); start >= 0; start = text.indexOf(spelling, start + 1)) {
    const last = start + spelling.length - 1;
    if (!runsOn(haystack, start, -1, needle) && !runsOn(haystack, last, 1, needle)) return start;
  }
  return -1;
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
      return (isDigit(inner) && isDigit(beyond)) || (needle.isId && needle.text.includes('.'));
    case '+':
      return needle.text.includes('@');
    default:
      return false;
  }
}
