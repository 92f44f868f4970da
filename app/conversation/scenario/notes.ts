import { stringifyJson } from '../../json/value.ts';
import type { JsonObject, JsonValue } from '../../json/value.ts';
import type { Conversation } from '../conversation.ts';
import { objectAt, objectsAt } from '../entries.ts';
import { ValueError } from '../source/document.ts';
import { anyObject, count } from './fields.ts';
import { readScenario } from './read.ts';
import { toScenario } from './write.ts';

// A provider's messages cannot hold records, cards or expectations. An export keeps those in notes
// under its `toolclass` key: the difference between two scenarios, so that they need no format of their own.

/** What `plain` lacks of `whole`. `carried` lists the indexes of the events that `plain` has. */
export function takeNotes(
  whole: Conversation,
  plain: Conversation,
  carried: number[],
): JsonObject | undefined {
  const { events: wholeEvents, ...wholeHead } = toScenario(whole);
  const { events: plainEvents, ...plainHead } = toScenario(plain);
  const plainAt = new Map(objectsAt(plainEvents).map((event, index) => [carried[index], event]));
  const events = objectsAt(wholeEvents).flatMap((event, at): JsonObject[] => {
    const base = plainAt.get(at);
    const change = base ? difference(base, event) : { insert: event };
    return Object.keys(change).length > 0 ? [{ at, ...change }] : [];
  });
  const notes = { ...difference(plainHead, wholeHead), ...(events.length > 0 && { events }) };
  return Object.keys(notes).length > 0 ? notes : undefined;
}

/** Throws a `ValueError` where the notes do not fit the messages. */
export function applyNotes(plain: Conversation, value: JsonValue): Conversation {
  try {
    const notes = anyObject(value, ['toolclass']);
    const scenario = toScenario(plain);
    const events = objectsAt(scenario.events);
    for (const note of objectsAt(notes.events)) {
      const at = count(note.at ?? null, ['at']);
      if (note.insert) events.splice(at, 0, objectAt(note.insert));
      else events.splice(at, 1, changed(events[at] ?? {}, note));
    }
    return readScenario({ ...changed(scenario, notes), events }, plain.id);
  } catch (error) {
    if (!(error instanceof ValueError)) throw error;
    throw new ValueError(`The "toolclass" notes do not fit the messages. ${error.message}`, [
      'toolclass',
    ]);
  }
}

function difference(base: JsonObject, wanted: JsonObject): JsonObject {
  const set = present(wanted).filter(([key, value]) => {
    const old = base[key];
    return old === undefined || stringifyJson(old) !== stringifyJson(value);
  });
  const unset = present(base).flatMap(([key]) => (wanted[key] === undefined ? [key] : []));
  return {
    ...(set.length > 0 && { set: Object.fromEntries(set) }),
    ...(unset.length > 0 && { unset }),
  };
}

function changed(base: JsonObject, { set, unset }: JsonObject): JsonObject {
  const kept = present(base).filter(([key]) => !(Array.isArray(unset) && unset.includes(key)));
  return { ...Object.fromEntries(kept), ...objectAt(set) };
}

function present(object: JsonObject): [string, JsonValue][] {
  return Object.entries(object).flatMap(([key, value]) =>
    value === undefined ? [] : [[key, value]],
  );
}
