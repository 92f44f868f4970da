import { printParseErrorCode, visit } from 'jsonc-parser';
import { UserError } from '../user-error.ts';
import { numberFromText, repeatedKeySources, setOwn } from './value.ts';
import type { JsonObject, JsonValue } from './value.ts';

export interface JsonLimits {
  maxDepth: number;
  refuseRepeatedKeys: boolean;
}

/** For a call's arguments. */
export const ARGUMENT_LIMITS: JsonLimits = { maxDepth: 200, refuseRepeatedKeys: true };
/** For files and replies. Looser, so that a fault in one call's arguments stays that call's fault. */
export const DOCUMENT_LIMITS: JsonLimits = { maxDepth: 1000, refuseRepeatedKeys: false };

export class JsonError extends UserError {
  /** From 1, within the text that was parsed. */
  readonly line: number;
  readonly column: number;

  constructor(message: string, line: number, column: number) {
    super(message);
    this.line = line;
    this.column = column;
  }
}

/** Parses strict JSON and keeps every digit. Throws `JsonError`. */
export function parseJson(text: string, limits: JsonLimits = DOCUMENT_LIMITS): JsonValue {
  const rounded = parseRounded(text);
  return rounded === undefined ? parseExactly(text, limits) : makeExact(rounded, text, limits);
}

/** As `parseJson`, but undefined when the text is not JSON. */
export function tryParseJson(
  text: string,
  limits: JsonLimits = DOCUMENT_LIMITS,
): JsonValue | undefined {
  const rounded = parseRounded(text);
  try {
    return rounded === undefined ? undefined : makeExact(rounded, text, limits);
  } catch (error) {
    if (error instanceof JsonError) return undefined;
    throw error;
  }
}

/** The native parse: fast, but it rounds numbers and drops repeated keys. Undefined when not JSON. */
export function parseRounded(text: string): JsonValue | undefined {
  try {
    return JSON.parse(text) as JsonValue;
  } catch {
    return undefined;
  }
}

/** Returns the native parse of `text` where it lost nothing, and parses again where it may have. */
export function makeExact(
  rounded: JsonValue,
  text: string,
  limits: JsonLimits = DOCUMENT_LIMITS,
): JsonValue {
  const census = { keys: 0, numbers: 0 };
  const isExact =
    takeCensus(rounded, limits.maxDepth, census) &&
    census.keys === (text.match(KEY_END)?.length ?? 0) &&
    (census.numbers === 0 || !hasRespelledNumber(text));
  return isExact ? rounded : parseExactly(text, limits);
}

// Both patterns may also match inside a string, which only costs the slower parse.
const KEY_END = /(?<!(?<!\\)\\)"\s*:/g;
const NUMBER = /(?:^|[:,[])\s*(-?\d[\d.eE+-]*)(?=\s*(?:[,\]}]|$))/g;

function hasRespelledNumber(text: string): boolean {
  for (const [, digits = ''] of text.matchAll(NUMBER)) {
    if (typeof numberFromText(digits) !== 'number') return true;
  }
  return false;
}

/** False when the value nests too deeply. */
function takeCensus(
  value: unknown,
  depthLeft: number,
  census: { keys: number; numbers: number },
): boolean {
  if (typeof value === 'number') census.numbers++;
  if (typeof value !== 'object' || value === null) return true;
  if (depthLeft === 0) return false;
  const children: unknown[] = Array.isArray(value) ? value : Object.values(value);
  if (children !== value) census.keys += children.length;
  return children.every((child) => takeCensus(child, depthLeft - 1, census));
}

interface OpenContainer {
  value: JsonObject | JsonValue[];
  start: number;
  key: string;
  repeatsKey: boolean;
}

function parseExactly(text: string, limits: JsonLimits): JsonValue {
  const root: JsonValue[] = [];
  const outer: OpenContainer[] = [];
  let open: OpenContainer = { value: root, start: 0, key: '', repeatsKey: false };

  function add(value: JsonValue): void {
    if (Array.isArray(open.value)) open.value.push(value);
    else setOwn(open.value, open.key, value);
  }
  function begin(
    value: JsonObject | JsonValue[],
    start: number,
    line: number,
    column: number,
  ): void {
    if (outer.length === limits.maxDepth) {
      throw new JsonError(`it nests deeper than ${limits.maxDepth} levels`, line + 1, column + 1);
    }
    add(value);
    outer.push(open);
    open = { value, start, key: '', repeatsKey: false };
  }
  function end(offset: number): void {
    if (open.repeatsKey && !Array.isArray(open.value)) {
      repeatedKeySources.set(open.value, text.slice(open.start, offset + 1));
    }
    open = outer.pop() ?? open;
  }

  visit(
    text,
    {
      onObjectBegin: (offset, _length, line, column) => begin({}, offset, line, column),
      onArrayBegin: (offset, _length, line, column) => begin([], offset, line, column),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty(key, _offset, _length, line, column) {
        open.key = key;
        if (!Object.hasOwn(open.value, key)) return;
        open.repeatsKey = true;
        if (limits.refuseRepeatedKeys) {
          throw new JsonError(`the key ${JSON.stringify(key)} is repeated`, line + 1, column + 1);
        }
      },
      onLiteralValue(value: JsonValue, offset, length) {
        add(
          typeof value === 'number' ? numberFromText(text.slice(offset, offset + length)) : value,
        );
      },
      onError(code, offset, length, line, column) {
        const isCutOff = length === 0 && text.slice(offset).trim() === '';
        const cause = isCutOff ? 'it ends too early' : SYNTAX_CAUSES[printParseErrorCode(code)];
        throw new JsonError(
          cause ?? 'it has a character that JSON does not allow here',
          line + 1,
          column + 1,
        );
      },
    },
    { disallowComments: true },
  );
  return root[0] ?? null;
}

const SYNTAX_CAUSES: Partial<Record<ReturnType<typeof printParseErrorCode>, string>> = {
  PropertyNameExpected: 'a key in double quotes was expected',
  ValueExpected: 'a value was expected',
  ColonExpected: 'a colon was expected',
  CommaExpected: 'a comma was expected',
  CloseBraceExpected: 'a closing brace was expected',
  CloseBracketExpected: 'a closing bracket was expected',
  EndOfFileExpected: 'more text follows the first value',
  InvalidCommentToken: 'JSON has no comments',
  UnexpectedEndOfString: 'a string is not closed',
  UnexpectedEndOfNumber: 'a number is cut off',
  InvalidEscapeCharacter: 'a backslash starts no known escape',
};
