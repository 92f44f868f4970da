import type { Contract } from '../contract/contract.ts';
import type { CallEvent, Conversation, ConversationEvent } from '../conversation/conversation.ts';
import { findSecrets } from './find-secrets.ts';
import { JSON_SCALAR, secretMask } from './secret-mask.ts';
import { REFERENCE_PATTERN, SECRET_PREFIX } from './secret-reference.ts';
import { recasingsIn } from './secret-spellings.ts';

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
  const written = new Set(JSON.stringify(surroundings).match(new RegExp(REFERENCE_PATTERN, 'g')));
  for (const [value, name] of found) {
    const stem = SECRET_PREFIX + name.replaceAll(/\W/g, '_');
    let reference = stem;
    for (let count = 2; secrets.has(reference) || written.has(reference); count++) {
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
