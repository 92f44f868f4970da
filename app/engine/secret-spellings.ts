// The ways in which one secret may be written.
import { tryParseJson } from '../json/parse.ts';

/** A shorter secret, such as a PIN, is masked only as a whole word. */
export const MIN_LENGTH_INSIDE_WORDS = 8;
/** A longer spelling could make the pattern too large to compile, so it is looked for as it stands. */
export const MAX_PATTERN_LENGTH = 4096;
/** A longer secret is pasted, and a token's full-width pattern is slow to compile. */
const MAX_TYPED_LENGTH = 64;

const HTML_ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  "'": '&#39;',
};

/** A host's error may quote a value inside JSON, a URL, a form or a page, and a Japanese keyboard types it full-width. */
export function encodingsOf(value: string): string[] {
  const asForm = new URLSearchParams([['', value]]).toString().slice(1);
  return [
    JSON.stringify(value).slice(1, -1),
    encodeURIComponent(value.toWellFormed()),
    asForm,
    value.replaceAll(/[&<>"']/g, (character) => HTML_ESCAPES[character] ?? character),
    ...(value.length > MAX_TYPED_LENGTH ? [] : [fullWidth(value)]),
  ];
}

function fullWidth(text: string): string {
  return text.replaceAll(/[!-~]/g, (character) =>
    String.fromCharCode(character.charCodeAt(0) + 0xfe_e0),
  );
}

/** People type a card number or a one-time code in groups, and a model passes it on without them. */
export const GROUPED_DIGITS: RegExp = /^\d(?:[\s-]?\d){5,39}$/;

export function digitsOf(text: string): string {
  return text.replaceAll(/\D/g, '');
}

export function groupedPatternOf(digits: string): string {
  return String.raw`(?<![\w-])${digits.split('').join(String.raw`[\s-]?`)}(?![\w-])`;
}

const MIN_CASELESS_LENGTH = 6;
const PLAIN_WORDS = /^[\p{L}\p{M}\s'’.,-]{0,15}$/u;

/** Whether another letter case still gives it away, and cannot be a harmless word as `sunshine` is. */
export function isCaseless(secret: string): boolean {
  return secret.length >= MIN_CASELESS_LENGTH && !PLAIN_WORDS.test(secret);
}

/** Upper case, since a small letter may have two forms, as sigma does. */
export function caseless(text: string): string {
  return text.toUpperCase();
}

/** The other letter cases in which the text holds a secret. */
export function recasingsIn(text: string, secret: string): string[] {
  if (!isCaseless(secret) || secret.length > MAX_PATTERN_LENGTH) return [];
  const matches = text.match(new RegExp(patternOf(secret, true), 'gi')) ?? [];
  return matches.filter((match) => match !== secret).map(unescaped);
}

/** With `inAnyCase`, it needs the `i` flag. */
export function patternOf(spelling: string, inAnyCase: boolean): string {
  // A writer escapes all that is not ASCII in one way, so a run of it needs one choice.
  const escaped = spelling.replaceAll(/\P{ASCII}+|\W/gu, (signs) =>
    anyOf(
      (inAnyCase ? casesOf(signs) : [signs])
        .flatMap(jsonEscapesOf)
        .map((form) => RegExp.escape(form)),
    ),
  );
  const pattern = anyOf([RegExp.escape(spelling), escaped]);
  return spelling.length < MIN_LENGTH_INSIDE_WORDS
    ? String.raw`(?<![\w-])${pattern}(?![\w-])`
    : pattern;
}

function anyOf(patterns: string[]): string {
  const distinct = [...new Set(patterns)];
  return distinct.length > 1 ? `(?:${distinct.join('|')})` : distinct.join('');
}

/** The `i` flag does not see a letter that is escaped. */
function casesOf(text: string): string[] {
  return [text, text.toLowerCase(), text.toUpperCase()];
}

/** JSON writers differ: one escapes `/`, another `=`, a third all that is not ASCII. */
function jsonEscapesOf(signs: string): string[] {
  const codes = signs.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
  return [
    JSON.stringify(signs).slice(1, -1),
    codes.map((code) => `\\u${code}`).join(''),
    codes.map((code) => `\\u${code.toUpperCase()}`).join(''),
    ...(signs === '/' ? [String.raw`\/`] : []),
  ];
}

export function unescaped(text: string): string {
  const value = text.includes('\\') ? tryParseJson(`"${text}"`) : undefined;
  return typeof value === 'string' ? value : text;
}
