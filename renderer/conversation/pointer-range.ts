import { visit } from 'jsonc-parser';
import { tryParseJson } from '../../app/json/parse.ts';
import { pointerKeys } from '../../app/json/pointer.ts';
import type { TextRange } from '../ui/text-lines.ts';

/**
 * Where the value at a JSON Pointer starts in a text: a scalar whole, or a container's bracket.
 * For a missing property, the bracket of the nearest container that is there.
 */
export function rangeOfPointer(text: string, pointer: string): TextRange | undefined {
  if (tryParseJson(text) === undefined) return undefined;
  const keys = pointerKeys(pointer);
  let range: TextRange | undefined;

  /** False for a value off the pointer's way, whose children are then passed over. */
  function enter(start: number, length: number, path: (string | number)[]): boolean {
    const isOnTheWay = path.every((key, depth) => String(key) === keys[depth]);
    if (isOnTheWay) range = { start, end: start + length };
    return isOnTheWay;
  }

  visit(text, {
    onObjectBegin: (start, length, _line, _column, path) => enter(start, length, path()),
    onArrayBegin: (start, length, _line, _column, path) => enter(start, length, path()),
    onLiteralValue: (_value, start, length, _line, _column, path) => enter(start, length, path()),
  });
  return range;
}
