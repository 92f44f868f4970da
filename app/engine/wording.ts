import { isJsonNumber, stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';

const MAX_QUOTED_LENGTH = 80;

/** A value as a message quotes it. */
export function quote(value: JsonValue): string {
  const text = stringifyJson(value);
  return text.length > MAX_QUOTED_LENGTH
    ? `${text.slice(0, MAX_QUOTED_LENGTH - 1).toWellFormed()}…`
    : text;
}

/** A value with its kind, for messages in which the kind is the fault. */
export function describe(value: JsonValue): string {
  if (typeof value === 'string') return `the text ${quote(value)}`;
  if (isJsonNumber(value)) return `the number ${quote(value)}`;
  if (value === null || typeof value === 'boolean') return String(value);
  return Array.isArray(value) ? 'a list' : 'an object';
}

export function didYouMean(suggestion: string | undefined): string {
  return suggestion === undefined ? '' : ` Did you mean ${quote(suggestion)}?`;
}
