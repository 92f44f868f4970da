import { applyEdits, format } from 'jsonc-parser';
import { ARGUMENT_LIMITS, tryParseJson } from '../../app/json/parse.ts';
import { stringifyJson } from '../../app/json/value.ts';

/** For editing. Text that is not JSON stays as it is. */
export function laidOut(text: string): string {
  if (tryParseJson(text) === undefined) return text;
  return applyEdits(text, format(text, undefined, { insertSpaces: true, tabSize: 2, eol: '\n' }));
}

/** As a model would write it. Broken JSON stays broken, since that may be the point. */
export function compact(text: string): string {
  const value = tryParseJson(text, ARGUMENT_LIMITS);
  return value === undefined ? text : stringifyJson(value);
}
