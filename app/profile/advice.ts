import type { ConversationEvent } from '../conversation/conversation.ts';
import type { Finding } from '../engine/trace.ts';
import { quote } from '../engine/wording.ts';
import { parseRounded } from '../json/parse.ts';
import { childPointer } from '../json/pointer.ts';
import { isJsonObject } from '../json/value.ts';
import { isDay, isMemoryId, isTime } from './formats.ts';
import { findPastedProfile, PASTED_PROFILE_ADVICE } from './pasted-profile.ts';
import type { SdkOutcome } from './sdk.ts';
import { TOOL_PREFIX } from './tool.ts';
import type { ProfileTool } from './tool.ts';

type Format = [isValid: (text: string) => boolean, name: string];

const DAY: Format = [isDay, 'a date as YYYY-MM-DD'];
const DAY_OR_TIME: Format = [(text) => isDay(text) || isTime(text), 'a date or time in ISO 8601'];
const MEMORY_ID: Format = [isMemoryId, 'a memory id, which starts with mem_'];

/** What neither the schemas nor the SDK check. */
const FORMATS: Record<string, Record<string, Format>> = {
  profile_read: { since: DAY_OR_TIME },
  profile_search: { from: DAY, to: DAY },
  profile_remember: { reply_to: MEMORY_ID, resolves: MEMORY_ID },
  profile_forget: { id: MEMORY_ID, date: DAY },
  calendar_create_event: { start_time: DAY_OR_TIME, end_time: DAY_OR_TIME },
};

export function adviseOnArguments({ name }: ProfileTool, text: string): Finding[] {
  const given = parseRounded(text);
  if (!isJsonObject(given)) return [];
  const findings = Object.entries(FORMATS[name] ?? {}).flatMap(([key, [isValid, format]]) => {
    const value = given[key];
    if (typeof value !== 'string' || !value || isValid(value)) return [];
    return advice(key, `${quote(value)} is not ${format}.`);
  });
  const { page, box, from, to } = given;
  if (name === 'profile_read' && (page ?? null) !== null && !box)
    findings.push(advice('page', '"page" is ignored without "box".'));
  const hasDays = typeof from === 'string' && typeof to === 'string' && isDay(from) && isDay(to);
  if (name === 'profile_search' && hasDays && from > to)
    findings.push(advice('from', '"from" is after "to", so nothing can match.'));
  return findings;
}

/** For a call that passed here, and would still not arrive as it is. */
export function adviseOnSdk(outcome: SdkOutcome): Finding[] {
  if (outcome.kind === 'throws')
    return [advice(outcome.param, `The real SDK would throw ${outcome.code}: ${outcome.reason}`)];
  return outcome.changes.map(({ name, sent }) =>
    advice(name, `The real SDK would ${sent === undefined ? 'drop' : 'alter'} ${quote(name)}.`),
  );
}

/** A prompt is no call, so the first profile call after it carries the warning. */
export function adviseOnPrompts(events: readonly ConversationEvent[], call: number): Finding[] {
  for (let index = call - 1; index >= 0; index--) {
    const event = events[index];
    if (!event || (event.kind === 'call' && event.function.startsWith(TOOL_PREFIX))) break;
    const found = findPastedProfile(event);
    if (found)
      return [
        {
          ...advice(undefined, PASTED_PROFILE_ADVICE),
          seenAt: { event: index, start: found.start, end: found.end },
        },
      ];
  }
  return [];
}

function advice(key: string | undefined, message: string): Finding {
  const path = key === undefined ? '' : childPointer('', key);
  return { severity: 'warning', code: 'profile_advice', path, message, step: 'validators' };
}
