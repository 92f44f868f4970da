import type { Expectation } from '../conversation/conversation.ts';
import { tryParseJson } from '../json/parse.ts';
import { isJsonObject, stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import type { CallTrace } from './trace.ts';

/** The distinct error codes of a call, apart from those of its reply. */
export function errorCodesOf({ findings }: CallTrace): string[] {
  const errors = findings.filter(({ severity, step }) => severity === 'error' && step !== 'reply');
  return [...new Set(errors.map(({ code }) => code))].toSorted();
}

/** Whether a call makes a replay fail: by missing its `expect`, or with none, by a rejection or a bad reply. */
export function isFailure(call: CallTrace): boolean {
  return call.unmet
    ? call.unmet.length > 0
    : call.verdict === 'rejected' || call.reply === 'unexpected_shape';
}

export function unmetExpectations(
  call: CallTrace,
  { verdict, errors, body, reply }: Expectation,
): string[] {
  const unmet: string[] = [];
  const hold = (what: string, expected: string | undefined, actual: string): void => {
    if (expected !== undefined && expected !== actual)
      unmet.push(`Expected ${what} ${expected}, but got ${actual}.`);
  };
  const callErrors =
    errors && [...new Set(errors)].filter((code) => code !== 'unexpected_shape').toSorted();
  const namedReply =
    reply ?? (errors?.includes('unexpected_shape') ? 'unexpected_shape' : undefined);

  // A rejection or a bad reply fails a test unless the test names it.
  const isUnnamedRejection = call.verdict === 'rejected' && !callErrors;
  hold('the verdict', verdict ?? (isUnnamedRejection ? 'accepted' : undefined), call.verdict);
  hold(
    'the errors',
    callErrors && `[${callErrors.join(', ')}]`,
    `[${errorCodesOf(call).join(', ')}]`,
  );
  hold(
    'the reply',
    namedReply ?? (call.reply === 'unexpected_shape' ? 'ok' : undefined),
    call.reply,
  );
  if (body !== undefined && inKeyOrder(body) !== inKeyOrder(call.request?.body ?? '')) {
    hold('the body', body, call.request?.body ?? 'no request');
  }
  return unmet;
}

/** Key order is not a test's concern, but a decimal's scale is. */
function inKeyOrder(text: string): string {
  const sorted = (value: JsonValue): JsonValue => {
    if (Array.isArray(value)) return value.map(sorted);
    if (!isJsonObject(value)) return value;
    const entries = Object.entries(value).toSorted(([a], [b]) => (a < b ? -1 : 1));
    return Object.fromEntries(entries.map(([key, member = null]) => [key, sorted(member)]));
  };
  const value = tryParseJson(text);
  return value === undefined ? text : stringifyJson(sorted(value));
}
