import { tryParseJson } from '../../json/parse.ts';
import { stringifyJson } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import type { CallEvent, CallResult, Conversation, ConversationEvent } from '../conversation.ts';
import { SCENARIO_VERSION } from './read.ts';

/** A conversation as the value of a scenario file. Keys that hold their default are left out. */
export function toScenario(conversation: Conversation): JsonObject {
  const { id, kind, startsMidway, context, events, tools } = conversation;
  const hasContext = Object.values(context).some((value) => value !== undefined);
  return {
    scenario: SCENARIO_VERSION,
    id,
    kind: kind === 'scenario' ? undefined : kind,
    startsMidway: startsMidway || undefined,
    context: hasContext ? { ...context, pageSummary: structured(context.pageSummary) } : undefined,
    events: events.map(toScenarioEvent),
    tools: structured(tools),
  };
}

export function toScenarioEvent(event: ConversationEvent): JsonObject {
  if (event.kind === 'call') return toScenarioCall(event);
  if (event.kind === 'record') return { record: event.object, values: tryParseJson(event.values) };
  return { [event.kind]: event.text, answer: event.answer };
}

function toScenarioCall({
  function: name,
  arguments: text,
  result,
  answer,
  checks,
  expect,
}: CallEvent): JsonObject {
  return {
    call: name,
    arguments: structured(text),
    ...(result && toScenarioResult(result)),
    answer,
    checks: checks?.map(({ value, ...check }) => ({
      ...check,
      value: value === undefined ? undefined : tryParseJson(value),
    })),
    expect: expect && { ...expect, body: structured(expect.body) },
  };
}

function toScenarioResult({ kind, text, delay, pairingInferred }: CallResult): JsonObject {
  const value = kind === 'json' ? tryParseJson(text) : undefined;
  const outcome =
    value === undefined ? { [kind === 'error' ? 'error' : 'resultText']: text } : { result: value };
  return { ...outcome, delay: delay || undefined, pairingInferred: pairingInferred || undefined };
}

/** JSON text as a value where that reads back as the very same text, and else as it is. */
export function structured(text: string | undefined): JsonValue | undefined {
  const value = text !== undefined && /^[{[]/.test(text) ? tryParseJson(text, STRICT) : undefined;
  return value !== undefined && stringifyJson(value) === text ? value : text;
}

const STRICT = { maxDepth: 50, refuseRepeatedKeys: true };
