import type { ConversationEvent } from '../conversation/conversation.ts';

/** The keys of a profile or of a connector's result, in JSON that may itself be quoted. */
const PROFILE_KEY = /"(identity|preferences|integrations|imports|agents)\\?"\s*:\s*[[{]/g;
const CONNECTOR_KEY = /"count\\?"\s*:\s*\d+,\s*\\?"(?:emails|events|files|notes|spreadsheets)\\?"/;
const TELLING_KEYS = 3;

export const PASTED_PROFILE_ADVICE =
  'A prompt holds a raw profile or connector result. Let the model fetch what it needs with the tools.';

/** Where a system prompt or a user message holds such JSON. */
export function findPastedProfile(
  event: ConversationEvent,
): { start: number; end: number; isProfile: boolean } | undefined {
  if (event.kind !== 'system' && event.kind !== 'user') return undefined;
  const keys = [...event.text.matchAll(PROFILE_KEY)];
  const names = new Set(keys.map(([, name]) => name));
  const isProfile = names.size + Number(names.has('identity')) >= TELLING_KEYS;
  const match = isProfile ? keys[0] : CONNECTOR_KEY.exec(event.text);
  return match ? { start: match.index, end: match.index + match[0].length, isProfile } : undefined;
}
