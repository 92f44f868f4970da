import type { RecordedCheck } from '../conversation/conversation.ts';
import { isSecretReference } from '../engine/secret-reference.ts';
import type { HostCheckTrace } from '../engine/trace.ts';
import { tryParseJson } from '../json/parse.ts';
import { isJsonObject, stringifyJson } from '../json/value.ts';
import type { JsonValue } from '../json/value.ts';
import { HostError } from './exchange.ts';
import type { Exchange } from './exchange.ts';

/** Reads `{ok, message?, value?}`. Throws `HostError` when the host gave no such answer. */
export function readCheckAnswer(
  { path, className, method }: HostCheckTrace,
  { failure, result, body }: Exchange,
  secrets: Map<string, string>,
): RecordedCheck {
  const notSent = `The call was not sent, since ${className}.${method}`;
  if (failure) throw new HostError(`${notSent} failed. ${failure.message}`, failure.advice);
  const answer = tryParseJson(result.text);
  if (!isJsonObject(answer) || typeof answer.ok !== 'boolean') {
    throw new HostError(
      `${notSent} gave no verdict.`,
      'Return a Confiqure.Verdict, which is {"ok": true} or {"ok": false, "message": "..."}.',
    );
  }
  const correction = answer.value ?? null;
  return {
    path,
    by: className,
    ok: answer.ok,
    message: typeof answer.message === 'string' ? answer.message : undefined,
    value: correction === null ? undefined : stringifyJson(keepSecret(correction, body, secrets)),
  };
}

/** The correction of a secret is a secret too. */
function keepSecret(correction: JsonValue, asked: string, secrets: Map<string, string>): JsonValue {
  const question = tryParseJson(asked);
  const original = isJsonObject(question) ? question.value : undefined;
  if (!isSecretReference(original) || typeof correction !== 'string') return correction;
  if (correction === original) return correction;
  const reference = `${original}-corrected`;
  // Where the correction holds the original whole, in any letter case, the dispatcher has masked that part.
  const longestFirst = [...secrets].toSorted(([a], [b]) => b.length - a.length);
  secrets.set(
    reference,
    longestFirst.reduce((text, [part, value]) => text.replaceAll(part, () => value), correction),
  );
  return reference;
}
