import { tryParseJson } from '../json/parse.ts';
import { isSecretReference, REFERENCE_PATTERN } from './secret-reference.ts';
import { sieveOf } from './secret-sieve.ts';
import {
  caseless,
  digitsOf,
  encodingsOf,
  GROUPED_DIGITS,
  groupedPatternOf,
  isCaseless,
  MAX_PATTERN_LENGTH,
  MIN_LENGTH_INSIDE_WORDS,
  patternOf,
  unescaped,
} from './secret-spellings.ts';
import type { Secrets } from './secrets.ts';

type Replace = (text: string) => string;

export const JSON_SCALAR: RegExp = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Masks the secrets in plain text or JSON text, which stays valid JSON. */
export function secretMask(secrets: Secrets): Replace {
  if (secrets.size === 0) return (text) => text;
  const maskPlain = plainMask(secrets);

  function maskNumber(token: string): string {
    const masked = maskPlain(token);
    // An amount such as 4821.50 does not hold the PIN 4821.
    const isCoincidence = token.includes('.') && !secrets.has(masked);
    return masked === token || isCoincidence ? token : `"${masked}"`;
  }
  function maskScalar(token: string, offset: number, text: string): string {
    const isKey = text[offset + token.length] === ':';
    const value = token.startsWith('"') ? tryParseJson(token) : undefined;
    if (typeof value !== 'string') return maskNumber(token);
    if (isKey && mayBePropertyName(value)) return token;
    const masked = mask(value);
    return masked === value ? token : JSON.stringify(masked);
  }
  function mask(text: string): string {
    const isJson = /^\s*[[{"]/.test(text) && tryParseJson(text) !== undefined;
    return isJson ? text.replaceAll(JSON_SCALAR, maskScalar) : maskPlain(text);
  }
  return mask;
}

/** A secret such as `password` must not damage the key of that name. */
function mayBePropertyName(key: string): boolean {
  const hasDigit = /\d/.test(key);
  return key.length < MIN_LENGTH_INSIDE_WORDS * (hasDigit ? 1 : 2);
}

function plainMask(secrets: Secrets): Replace {
  const references = new Map<string, string>();
  for (const [reference, value] of secrets) {
    for (const spelling of encodingsOf(value)) references.set(spelling, reference);
  }
  // One secret may be another's encoding.
  for (const [reference, value] of secrets) references.set(value, reference);
  const byCaseless = new Map<string, string>();
  for (const [spelling, reference] of references) {
    if (isCaseless(secrets.get(reference) ?? '') && !byCaseless.has(caseless(spelling)))
      byCaseless.set(caseless(spelling), reference);
  }
  const byDigits = new Map(
    [...secrets].flatMap(([reference, value]) =>
      GROUPED_DIGITS.test(value) ? [[digitsOf(value), reference] as const] : [],
    ),
  );
  const referenceOf = (match: string): string =>
    references.get(match) ??
    references.get(unescaped(match)) ??
    byCaseless.get(caseless(match)) ??
    byCaseless.get(caseless(unescaped(match))) ??
    (isSecretReference(match) ? match : (byDigits.get(digitsOf(match)) ?? match));

  const spellingsIn = sieveOf([...references.keys()].filter(Boolean));
  const numbersIn = sieveOf([...byDigits.keys()]);

  return (text) => {
    const spellings = spellingsIn(text).toSorted((a, b) => b.length - a.length);
    const long = spellings.filter(({ length }) => length > MAX_PATTERN_LENGTH);
    const patternsOf = (inAnyCase: boolean): string[] =>
      spellings
        .slice(long.length)
        .filter((spelling) => byCaseless.has(caseless(spelling)) === inAnyCase)
        .map((spelling) => patternOf(spelling, inAnyCase));
    const grouped = numbersIn(digitsOf(text)).map(groupedPatternOf);
    const maskExact = replacerOf(patternsOf(false), 'g', referenceOf);
    // A secret that keeps its case is short or plain words, so it holds none of these and goes last.
    const maskAnyCase = replacerOf([...patternsOf(true), ...grouped], 'gi', referenceOf, maskExact);
    return maskAnyCase(
      long.reduce((masked, spelling) => masked.replaceAll(spelling, referenceOf(spelling)), text),
    );
  };
}

/** Replaces each match outside a reference, and hands the text between them to `rest`. */
function replacerOf(
  patterns: string[],
  flags: string,
  replace: Replace,
  rest: Replace = (text) => text,
): Replace {
  if (patterns.length === 0) return rest;
  const pattern = new RegExp([REFERENCE_PATTERN, ...patterns].join('|'), flags);
  return (text) => {
    let [replaced, end] = ['', 0];
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      replaced += rest(text.slice(end, match.index)) + replace(match[0]);
      end = pattern.lastIndex;
    }
    return replaced + rest(text.slice(end));
  };
}
