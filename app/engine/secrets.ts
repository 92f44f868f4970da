import type { Contract } from '../contract/contract.ts';
import type { CallEvent, Conversation, ConversationEvent } from '../conversation/conversation.ts';
import { tryParseJson } from '../json/parse.ts';
import { findSecrets } from './find-secrets.ts';
import { isSecretReference, SECRET_PREFIX } from './secret-reference.ts';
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
  recasingsIn,
  unescaped,
} from './secret-spellings.ts';

/** Real values by their `secret_ref:` reference. They live in memory only. */
export type Secrets = ReadonlyMap<string, string>;

export interface MaskedConversation {
  conversation: Conversation;
  secrets: Secrets;
}

/** Replaces each value given for a `@Confiqure.Secret` property with a reference, wherever in the conversation it stands. */
export function maskSecrets(contract: Contract, conversation: Conversation): MaskedConversation {
  const secrets = new Map<string, string>();
  addSecrets(contract, conversation.events, secrets);
  return {
    conversation: secrets.size > 0 ? maskKnownSecrets(conversation, secrets) : conversation,
    secrets,
  };
}

/** Gives each new secret in the events a reference that neither they nor the map use yet. */
export function addSecrets(
  contract: Contract,
  events: ConversationEvent[],
  secrets: Map<string, string>,
): void {
  const found = findSecrets(contract, events);
  if (found.size > 0 || secrets.size > 0) addFoundSecrets(found, events, secrets);
}

/** The same for values that are known to be secret, each given with a name for its reference. */
export function addFoundSecrets(
  found: ReadonlyMap<string, string>,
  events: ConversationEvent[],
  secrets: Map<string, string>,
): void {
  nameSecrets(found, events, secrets);
  const passed = events.map((event) => (event.kind === 'call' ? event.arguments : ''));
  addRecasings(passed.join('\n'), secrets);
}

function nameSecrets(
  values: ReadonlyMap<string, string>,
  surroundings: ConversationEvent[] | string,
  secrets: Map<string, string>,
): void {
  const found = new Map(values);
  for (const known of secrets.values()) found.delete(known);
  if (found.size === 0) return;
  const eventText = JSON.stringify(surroundings);
  for (const [value, name] of found) {
    const stem = SECRET_PREFIX + name.replaceAll(/\W/g, '_');
    let reference = stem;
    for (let count = 2; secrets.has(reference) || eventText.includes(reference); count++) {
      reference = `${stem}-${count}`;
    }
    secrets.set(reference, value);
  }
}

/** Each secret with the name that its reference was made from. */
export function namesByValue(secrets: Secrets): Map<string, string> {
  return new Map(
    Array.from(secrets, ([reference, value]) => [
      value,
      reference.slice(SECRET_PREFIX.length).replace(/-\d+$/, ''),
    ]),
  );
}

/**
 * Gives a secret that the text holds in another letter case a reference of its own, so that it is
 * sent as it was: a user name may be the password in small letters, and a host may correct a code's case.
 */
export function addRecasings(text: string, secrets: Map<string, string>): void {
  const found = new Map<string, string>();
  for (const [value, name] of namesByValue(secrets))
    for (const recased of recasingsIn(text, value))
      found.set(recased, name.replace(/(?:_recased)?$/, '_recased'));
  nameSecrets(found, text, secrets);
}

export function maskKnownSecrets(conversation: Conversation, secrets: Secrets): Conversation {
  const mask = secretMask(secrets);
  const { intent, pageSummary } = conversation.context;
  return {
    ...conversation,
    context: {
      ...conversation.context,
      intent: intent && mask(intent),
      pageSummary: pageSummary && mask(pageSummary),
    },
    events: conversation.events.map((event) => maskEvent(event, mask)),
  };
}

/** Puts the real values into a body, for the dispatcher alone. */
export function revealSecrets(body: string, secrets: Secrets): string {
  return body.replaceAll(JSON_SCALAR, (token) => {
    const secret = token.startsWith(`"${SECRET_PREFIX}`)
      ? secrets.get(token.slice(1, -1))
      : undefined;
    return secret === undefined ? token : JSON.stringify(secret);
  });
}

const JSON_SCALAR = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

/** Masks the secrets in plain text or JSON text, which stays valid JSON. */
export function secretMask(secrets: Secrets): (text: string) => string {
  if (secrets.size === 0) return (text) => text;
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
  const spellings = [...references.keys()].filter(Boolean).toSorted((a, b) => b.length - a.length);
  const long = spellings.filter(({ length }) => length > MAX_PATTERN_LENGTH);
  const maskLong = (text: string): string =>
    long.reduce(
      (masked, spelling) => masked.replaceAll(spelling, references.get(spelling) ?? ''),
      text,
    );
  const patternsOf = (inAnyCase: boolean): string[] =>
    spellings
      .slice(long.length)
      .filter((spelling) => byCaseless.has(caseless(spelling)) === inAnyCase)
      .map((spelling) => patternOf(spelling, inAnyCase));
  const referenceOf = (match: string): string =>
    references.get(match) ??
    references.get(unescaped(match)) ??
    byCaseless.get(caseless(match)) ??
    byCaseless.get(caseless(unescaped(match))) ??
    (isSecretReference(match) ? match : (byDigits.get(digitsOf(match)) ?? match));
  const maskExact = replacerOf(patternsOf(false), 'g', referenceOf);
  // A secret that keeps its case is short or plain words, so it holds none of these and goes last.
  const grouped = Array.from(byDigits.keys(), groupedPatternOf);
  const maskAnyCase = replacerOf([...patternsOf(true), ...grouped], 'gi', referenceOf, maskExact);
  const maskPlain = (text: string): string => maskAnyCase(maskLong(text));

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

type Replace = (text: string) => string;

/** Replaces each match outside a reference, and hands the text between them to `rest`. */
function replacerOf(
  patterns: string[],
  flags: string,
  replace: Replace,
  rest: Replace = (text) => text,
): Replace {
  if (patterns.length === 0) return rest;
  const pattern = new RegExp([String.raw`${SECRET_PREFIX}[\w-]*`, ...patterns].join('|'), flags);
  return (text) => {
    let [replaced, end] = ['', 0];
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      replaced += rest(text.slice(end, match.index)) + replace(match[0]);
      end = pattern.lastIndex;
    }
    return replaced + rest(text.slice(end));
  };
}

/** A secret such as `password` must not damage the key of that name. */
function mayBePropertyName(key: string): boolean {
  const hasDigit = /\d/.test(key);
  return key.length < MIN_LENGTH_INSIDE_WORDS * (hasDigit ? 1 : 2);
}

export function maskEvent(
  event: ConversationEvent,
  mask: (text: string) => string,
): ConversationEvent {
  if (event.kind === 'call') return maskCall(event, mask);
  return event.kind === 'record'
    ? { ...event, values: mask(event.values) }
    : { ...event, text: mask(event.text) };
}

function maskCall(call: CallEvent, mask: (text: string) => string): CallEvent {
  const { result, checks, expect } = call;
  return {
    ...call,
    arguments: mask(call.arguments),
    result: result && { ...result, text: mask(result.text) },
    checks: checks?.map((check) => ({
      ...check,
      message: check.message && mask(check.message),
      value: check.value && mask(check.value),
    })),
    expect: expect && { ...expect, body: expect.body && mask(expect.body) },
  };
}
