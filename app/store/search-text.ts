import type { ConversationEvent } from '../conversation/conversation.ts';
import { tryParseJson } from '../json/parse.ts';
import { isJsonObject, stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';

const NOT_ASCII = /[^\0-\x7f]/;
const UNSPACED_LETTER =
  /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]/gu;
const HAS_WORD = /[\p{L}\p{N}]/u;
const SNIPPET_LENGTH = 120;
const SNIPPET_LEAD = 24;

/** What a person would read in an event. */
export function textOf(event: ConversationEvent): string {
  if (event.kind === 'record') return `${event.object} ${unescaped(event.values)}`;
  if (event.kind !== 'call') return event.text;
  return `${event.function} ${unescaped(event.arguments)} ${unescaped(event.result?.text ?? '')}`;
}

/** Text as the index takes it: in scripts written without spaces, each letter is a word. */
export function indexable(text: string): string {
  return NOT_ASCII.test(text) ? text.normalize('NFKC').replace(UNSPACED_LETTER, ' $& ') : text;
}

export function wordsOf(query: string): string[] {
  return [...new Set(query.split(/[\s\0]+/))].filter((word) => HAS_WORD.test(word));
}

/**
 * A word as an FTS5 phrase, in which nothing is syntax. It matches as a beginning, so `MUG-BLU-1`
 * finds `MUG-BLU-12`; but a lone letter, which would find everything slowly, matches only itself.
 */
export function phraseOf(word: string): string {
  return `"${indexable(word).replaceAll('"', ' ')}"${word.length > 1 ? ' *' : ''}`;
}

/** A short stretch of `text` that shows the first of the words, or else its start. */
export function snippetOf(text: string, words: string[]): string {
  const lowered = text.toLowerCase();
  const found = words.map((word) => lowered.indexOf(word.toLowerCase())).find((at) => at >= 0);
  const start = Math.max(0, (found ?? 0) - SNIPPET_LEAD);
  const end = start + SNIPPET_LENGTH;
  const stretch = text
    .slice(start, end)
    .replace(/\p{Cs}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
  return `${start > 0 ? '…' : ''}${stretch}${end < text.length ? '…' : ''}`;
}

/** JSON's escapes would hide words, as in `caf\u00e9` and `\nnext`. */
function unescaped(payload: string): string {
  const value = payload.includes('\\') ? tryParseJson(payload) : undefined;
  return value === undefined ? payload : flatten(value);
}

function flatten(value: JsonValue): string {
  if (typeof value === 'string') return unescaped(value);
  if (Array.isArray(value)) return value.map(flatten).join(', ');
  if (!isJsonObject(value)) return stringifyJson(value);
  return Object.entries(value)
    .map(([key, member]) => `${key}: ${flatten(member ?? null)}`)
    .join(', ');
}
