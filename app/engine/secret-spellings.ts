// The ways in which one secret may be written.
import { literalPattern } from '../contract/literal-pattern.ts';
import { tryParseJson } from '../json/parse.ts';

/** A shorter secret, such as a PIN, is masked only as a whole word. */
export const MIN_LENGTH_INSIDE_WORDS = 8;
const MAX_ESCAPED_LENGTH = 4096;

const HTML_ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** A host's error may quote a value inside JSON, a URL, a form or a page. */
export function encodingsOf(value: string): string[] {
  const asForm = new URLSearchParams([['', value]]).toString().slice(1);
  return [
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value.toWellFormed()),
    asForm,
    value.replaceAll(/[&<>"']/g, (character) => HTML_ESCAPES[character] ?? character),
  ];
}

/** People type a card number or a one-time code in groups, and a model passes it on without them. */
export const GROUPED_DIGITS: RegExp = /^\d(?:[\s-]?\d){5,39}$/;

export function digitsOf(text: string): string {
  return text.replaceAll(/\D/g, '');
}

export function groupedPatternOf(digits: string): string {
  return String.raw`(?<![\w-])${digits.split('').join(String.raw`[\s-]?`)}(?![\w-])`;
}

export function patternOf(spelling: string): string {
  // A group for each sign of a very long value would make the pattern too large to compile.
  const isLoose = spelling.length <= MAX_ESCAPED_LENGTH;
  const pattern = isLoose
    ? `(?:${literalPattern(spelling)}|${spelling.replaceAll(/\W/g, jsonEscapesOf)})`
    : literalPattern(spelling);
  return spelling.length < MIN_LENGTH_INSIDE_WORDS
    ? String.raw`(?<![\w-])${pattern}(?![\w-])`
    : pattern;
}

/** JSON writers differ: one escapes `/`, another `=`, a third all that is not ASCII. */
function jsonEscapesOf(character: string): string {
  const hex = character.charCodeAt(0).toString(16).padStart(4, '0');
  const usual = JSON.stringify(character).slice(1, -1);
  const escapes = [usual, `\\u${hex}`, `\\u${hex.toUpperCase()}`];
  if (character === '/') escapes.push(String.raw`\/`);
  // Half a surrogate pair is escaped when it stands alone, but not in its pair.
  if (!character.isWellFormed()) escapes.push(character);
  return `(?:${[...new Set(escapes)].map(literalPattern).join('|')})`;
}

export function unescaped(text: string): string {
  const value = text.includes('\\') ? tryParseJson(`"${text}"`) : undefined;
  return typeof value === 'string' ? value : text;
}
