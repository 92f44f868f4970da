import { isIdShape } from '../engine/grounding/rules.ts';
import { SECRET_PREFIX } from '../engine/secret-reference.ts';
import { tryParseJson } from '../json/parse.ts';
import { isJsonNumber, isJsonObject, numberText } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import type { Timeline } from './timeline.ts';

/** A value that the conversation has seen, with the name of the property that held it, if one did. */
export interface Offer {
  value: string;
  name?: string;
}

const MAX_OFFERS = 300;
const MAX_LENGTH = 120;

/** Values from the evidence so far, the latest first. */
export function offersOf({ conversation, events, trace }: Timeline): Offer[] {
  const { intent = '', pageSummary = '' } = conversation.context;
  const vouching = new Set(
    trace.calls.filter(({ reply }) => reply === 'ok').map(({ event }) => event),
  );
  const found = events.map((event, index): Offer[] => {
    if (event.kind === 'user') return offersIn(event.text);
    if (event.kind !== 'call' || !event.result || !vouching.has(index)) return [];
    const passed = new Set(offersIn(event.arguments).map(({ value }) => value));
    return offersIn(event.result.text).filter(({ value }) => !passed.has(value));
  });
  const offers = [offersIn(intent), offersIn(pageSummary), ...found]
    .toReversed()
    .flat()
    .filter(({ value }) => value !== '' && value.length <= MAX_LENGTH && !value.includes('\n'));
  const distinct = new Map(offers.map((offer) => [`${offer.name} ${offer.value}`, offer]));
  return [...distinct.values()].slice(0, MAX_OFFERS);
}

function offersIn(text: string): Offer[] {
  const value = /^\s*[[{"]/.test(text) ? tryParseJson(text) : undefined;
  if (value !== undefined) return scalarsIn(value);
  const words = text.match(/[\p{L}\p{N}](?:[^\s,;"“”()]*[\p{L}\p{N}])?/gu) ?? [];
  const isTelling = (word: string, index: number): boolean =>
    isIdShape(word) ||
    word.startsWith(SECRET_PREFIX) ||
    (index > 0 ? /^[\p{Lu}\p{N}]/u : /^\p{N}/u).test(word);
  return [...words.filter(isTelling), text.trim()].map((word) => ({ value: word }));
}

function scalarsIn(value: JsonValue | undefined, name?: string): Offer[] {
  if (Array.isArray(value)) return value.flatMap((item) => scalarsIn(item, name));
  if (isJsonObject(value))
    return Object.entries(value).flatMap(([key, member]) => scalarsIn(member, key));
  if (isJsonNumber(value)) return [{ name, value: numberText(value) }];
  return typeof value === 'string' ? [{ name, value }] : [];
}
