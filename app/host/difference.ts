import type { CallResult } from '../conversation/conversation.ts';
import { identityOf } from '../engine/conversion/identity.ts';
import { tryParseJson } from '../json/parse.ts';
import { childPointer } from '../json/pointer.ts';
import { getOwn, isJsonObject, stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';

/** A place where two replies disagree. Each side is JSON text, and absent where that reply has nothing. */
export interface Difference {
  path: string;
  recorded?: string;
  live?: string;
}

/**
 * Undefined unless there are two replies. Key order and the spelling of a number make no
 * difference, and an error reads as `{"error": text}`.
 */
export function differencesBetween(
  recorded: CallResult | undefined,
  live: CallResult | undefined,
): Difference[] | undefined {
  if (!recorded || !live) return undefined;
  const [before, after] = [valueOf(recorded), valueOf(live)];
  const isOneAnError = (recorded.kind === 'error') !== (live.kind === 'error');
  return isOneAnError ? [differenceAt('', before, after)] : compare(before, after, '');
}

function valueOf({ kind, text }: CallResult): JsonValue {
  if (kind === 'error') return { error: text };
  const parsed = tryParseJson(text);
  return parsed === undefined ? text || null : parsed;
}

type Side = JsonValue | undefined;

function compare(recorded: Side, live: Side, path: string): Difference[] {
  if (Array.isArray(recorded) && Array.isArray(live)) {
    const longer = live.length > recorded.length ? live : recorded;
    return longer.flatMap((_, at) => compare(recorded[at], live[at], childPointer(path, at)));
  }
  if (isJsonObject(recorded) && isJsonObject(live)) {
    const keys = new Set([...Object.keys(recorded), ...Object.keys(live)]);
    return [...keys].flatMap((key) =>
      compare(getOwn(recorded, key), getOwn(live, key), childPointer(path, key)),
    );
  }
  const isSame =
    recorded !== undefined && live !== undefined && identityOf(recorded) === identityOf(live);
  return isSame ? [] : [differenceAt(path, recorded, live)];
}

function differenceAt(path: string, recorded: Side, live: Side): Difference {
  const textOf = (side: Side): string | undefined =>
    side === undefined ? undefined : stringifyJson(side);
  return { path, recorded: textOf(recorded), live: textOf(live) };
}
