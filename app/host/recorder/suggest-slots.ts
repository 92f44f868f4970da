import type { CallEvent, MessageEvent } from '../../conversation/conversation.ts';
import { isPlainYes } from '../../engine/confirmation.ts';
import { FoldedText } from '../../engine/grounding/fold.ts';
import { findNeedle, needleOf } from '../../engine/grounding/match.ts';
import { tryParseJson } from '../../json/parse.ts';
import { isJsonNumber, isJsonObject, numberText } from '../../json/value.ts';
import type { JsonValue } from '../../json/value.ts';

/**
 * How many messages probably came before each call. A call follows the user's message that first
 * holds its values, or their yes if it needed one, and never precedes an earlier call.
 */
export function suggestSlots(calls: CallEvent[], messages: MessageEvent[]): number[] {
  const said = messages.map(({ kind, text }) => new FoldedText(kind === 'user' ? text : ''));
  const returned: FoldedText[] = [];
  let slot = messages.findIndex(({ kind }) => kind === 'user') + 1;
  let lastYes = -1;
  return calls.map((call) => {
    for (const value of valuesOf(tryParseJson(call.arguments))) {
      const needle = needleOf(value, false);
      const holds = (text: FoldedText): boolean => findNeedle(text, needle) !== undefined;
      if (!returned.some(holds)) slot = Math.max(slot, said.findIndex(holds) + 1);
    }
    if (call.answer) {
      const from = Math.max(slot - 1, lastYes + 1);
      const yes = messages.findIndex(
        ({ kind, text }, index) => index >= from && kind === 'user' && isPlainYes(text),
      );
      if (yes >= 0) [lastYes, slot] = [yes, yes + 1];
    }
    returned.push(new FoldedText(call.result?.text ?? '', true));
    return slot;
  });
}

function valuesOf(value: JsonValue | undefined): string[] {
  if (typeof value === 'string') return [value];
  if (isJsonNumber(value)) return [numberText(value)];
  return Array.isArray(value) || isJsonObject(value) ? Object.values(value).flatMap(valuesOf) : [];
}
