import { isJsonObject, stringifyJson } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import type {
  CallEvent,
  CallResult,
  Conversation,
  ConversationEvent,
  MessageEvent,
  RecordedCheck,
} from '../conversation.ts';
import { ValueError } from '../source/document.ts';
import type { ValuePath } from '../source/document.ts';
import {
  anyObject,
  count,
  flag,
  json,
  jsonOrText,
  listOf,
  objectOf,
  oneOf,
  required,
  text,
  unknownKey,
} from './fields.ts';
import type { Field } from './fields.ts';

export const SCENARIO_VERSION = 1;

const answer = oneOf('accept', 'decline');

const checkFields = objectOf({ path: text, by: text, ok: flag, message: text, value: json });

const callFields = objectOf({
  call: text,
  arguments: jsonOrText,
  result: json,
  resultText: text,
  error: text,
  delay: count,
  pairingInferred: flag,
  answer,
  checks: listOf(readCheck),
  expect: objectOf({
    verdict: oneOf('accepted', 'rejected', 'unconfirmed'),
    errors: listOf(text),
    body: jsonOrText,
    reply: oneOf('ok', 'unexpected_shape', 'error', 'none'),
  }),
});

const recordFields = objectOf({ record: text, values: anyObject });

const EVENT_READERS: Record<ConversationEvent['kind'], Field<ConversationEvent>> = {
  user: messageReader('user'),
  assistant: messageReader('assistant'),
  system: messageReader('system'),
  call: readCall,
  record(value, path) {
    const { record, values = {} } = recordFields(value, path);
    const object = required(record, 'record', path);
    return { kind: 'record', object, values: stringifyJson(values) };
  },
};
const EVENT_KINDS = Object.keys(EVENT_READERS) as ConversationEvent['kind'][];

const scenarioFields = objectOf({
  scenario: text,
  id: text,
  kind: oneOf('scenario', 'recording'),
  startsMidway: flag,
  context: objectOf({
    toolClass: text,
    endUser: text,
    client: oneOf('web', 'mobile'),
    intent: text,
    pageSummary: jsonOrText,
  }),
  events: listOf(readEvent),
  tools: jsonOrText,
});

/** Also true of a scenario that lacks its version, so that its mistakes are named as a scenario's. */
export function isScenario(value: JsonValue): value is JsonObject {
  if (!isJsonObject(value)) return false;
  if (!Array.isArray(value.events)) return 'scenario' in value && !('messages' in value);
  const [first] = value.events;
  return 'scenario' in value || (isJsonObject(first) && EVENT_KINDS.some((kind) => kind in first));
}

/** Throws a `ValueError` at the first mistake. */
export function readScenario(value: JsonObject, defaultId: string): Conversation {
  checkVersion(value.scenario ?? SCENARIO_VERSION);
  const { scenario: _version, events, ...rest } = scenarioFields(value, []);
  return {
    id: defaultId,
    kind: 'scenario',
    context: {},
    ...rest,
    events: required(events, 'events', []),
  };
}

function checkVersion(value: JsonValue): void {
  const version = Number(text(value, ['scenario']));
  if (version === SCENARIO_VERSION) return;
  const cause =
    version > SCENARIO_VERSION
      ? `This scenario is version ${version}, and this console reads version ${SCENARIO_VERSION}. Update the console.`
      : `"scenario" is the format's version and must be ${SCENARIO_VERSION}. A name goes in "id".`;
  throw new ValueError(cause, ['scenario']);
}

function readEvent(value: JsonValue, path: ValuePath): ConversationEvent {
  const event = anyObject(value, path);
  const [kind, second] = EVENT_KINDS.filter((candidate) => candidate in event);
  if (!kind) throw unknownKey(Object.keys(event)[0] ?? '', EVENT_KINDS, path);
  if (second) {
    const cause = `One event has both "${kind}" and "${second}". Start each event with a dash.`;
    throw new ValueError(cause, [...path, second]);
  }
  return EVENT_READERS[kind](event, path);
}

function messageReader(kind: MessageEvent['kind']): Field<MessageEvent> {
  const fields = objectOf({ [kind]: text, ...(kind === 'user' && { answer }) });
  return (value, path) => {
    const read: Record<string, string | undefined> = fields(value, path);
    const event: MessageEvent = { kind, text: required(read[kind], kind, path) };
    if (read.answer) event.answer = answer(read.answer, path);
    return event;
  };
}

function readCall(value: JsonValue, path: ValuePath): CallEvent {
  const { call, result, resultText, error, delay, pairingInferred, ...rest } = callFields(
    value,
    path,
  );
  const name = required(call, 'call', path);
  const event: CallEvent = { kind: 'call', function: name, arguments: '{}', ...rest };
  const outcomes: CallResult[] = [];
  if (result !== undefined) outcomes.push({ kind: 'json', text: result });
  if (resultText !== undefined) outcomes.push({ kind: 'text', text: resultText });
  if (error !== undefined) outcomes.push({ kind: 'error', text: error });
  const [outcome, second] = outcomes;
  if (second) throw new ValueError('A call has only one of result, resultText and error.', path);
  if (outcome) {
    event.result = {
      ...outcome,
      ...(delay && { delay }),
      ...(pairingInferred && { pairingInferred }),
    };
  } else if (delay) {
    throw new ValueError('"delay" needs a result or an error.', [...path, 'delay']);
  }
  return event;
}

function readCheck(value: JsonValue, path: ValuePath): RecordedCheck {
  const check = checkFields(value, path);
  return { path: '', ...check, ok: required(check.ok, 'ok', path) };
}
