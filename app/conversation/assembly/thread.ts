import { tryParseJson } from '../../json/parse.ts';
import { isJsonNumber, isJsonObject, numberText } from '../../json/value.ts';
import type { JsonObject } from '../../json/value.ts';
import type { Conversation } from '../conversation.ts';
import { isModelEntry } from '../entries.ts';
import type { CallEntry, Entry, Maybe, Recording, ResultEntry } from '../entries.ts';
import { distinctTools } from '../tools.ts';
import { MAX_WAITING, OpenCalls } from './open-calls.ts';
import { Timeline } from './timeline.ts';
import type { PlacedCall } from './timeline.ts';

/** One conversation, put together from requests that each repeat all, some or none of its history. */
export class Thread {
  readonly timeline: Timeline = new Timeline();
  readonly #calls = new Map<number, PlacedCall>();
  readonly #callsByName = new Map<string, PlacedCall[]>();
  /** Where in the timeline each thing was said, by `keyOf`. */
  readonly #places = new Map<string, number[]>();
  #tools: JsonObject[] = [];

  has(entry: Entry): boolean {
    return entry.kind === 'result'
      ? this.timeline.callWithId(entry.id) !== undefined
      : this.#places.has(keyOf(entry));
  }

  addExchange(request: Recording, reply: Recording): void {
    this.#tools = distinctTools([...this.#tools, ...request.tools, ...reply.tools]);
    // A reply of the Responses API repeats the request's instructions.
    const instructions = reply.entries.filter(
      (entry) =>
        entry.kind === 'system' &&
        !request.entries.some((own) => own.kind === 'system' && own.text === entry.text),
    );
    const said = reply.entries.filter(({ kind }) => kind !== 'system');
    this.#merge([...instructions, ...request.entries]);
    // A graph's output is its whole state, history included.
    if (said.some(({ kind }) => kind === 'user')) this.#merge(said);
    else if (!this.#endsWith(said)) for (const entry of said) this.#append(entry);
  }

  addCall(entry: CallEntry): PlacedCall {
    this.#remember(entry);
    const call = this.timeline.addCall(entry);
    this.#calls.set(call.index, call);
    this.#callsByName.getOrInsert(entry.name, []).push(call);
    return call;
  }

  latestCallsNamed(name: string): PlacedCall[] {
    return this.#callsByName.get(name)?.slice(-MAX_WAITING) ?? [];
  }

  toConversation(id: string): Conversation {
    return this.timeline.toConversation(id, this.#tools);
  }

  /** Adds the part of a history that is new. */
  #merge(history: Entry[]): void {
    const matched = new Set<number>();
    const open = new OpenCalls<PlacedCall>();
    const lastModelEntry = history.findLastIndex(isModelEntry);
    // The user may say "yes" twice. What follows the model's last turn is known only if it does so here too.
    let latestTurn = lastModelEntry < 0 ? this.#startOfLatestUserTurn() : 0;
    for (const [position, entry] of history.entries()) {
      if (entry.kind === 'result') {
        this.#mergeResult(entry, open);
        continue;
      }
      const from = entry.kind === 'user' && position > lastModelEntry ? latestTurn : 0;
      const index = this.#find(entry, from, matched) ?? this.#append(entry);
      matched.add(index);
      if (isModelEntry(entry)) latestTurn = Math.max(latestTurn, index);
      const call = this.#calls.get(index);
      if (call && entry.kind === 'call') open.add(entry.id, entry.name, call);
    }
  }

  #mergeResult(entry: ResultEntry, open: OpenCalls<PlacedCall>): void {
    const byId = open.takeById(entry.id) ?? this.timeline.callWithId(entry.id);
    const call = byId ?? open.takeLikely(entry);
    if (byId) open.remove(byId);
    if (call) this.timeline.settle(call, entry.result, !byId);
    else this.timeline.add(entry);
  }

  /** Ids may change between a reply and its echo, and arguments may be rewritten, but seldom both. */
  #find(entry: Entry, from: number, matched: Set<number>): number | undefined {
    const isFree = (index: number): boolean => index >= from && !matched.has(index);
    const places = this.#places.get(keyOf(entry)) ?? [];
    if (entry.kind !== 'call' || entry.id === undefined) return places.find(isFree);
    const sameId = places.find((index) => isFree(index) && this.#calls.get(index)?.id === entry.id);
    if (sameId !== undefined) return sameId;
    const known = this.timeline.callWithId(entry.id);
    return known?.event.function === entry.name && isFree(known.index)
      ? known.index
      : places.find(isFree);
  }

  #append(entry: Entry): number {
    if (entry.kind === 'call') return this.addCall(entry).index;
    if (entry.kind !== 'result') this.#remember(entry);
    this.timeline.add(entry);
    return this.timeline.events.length - 1;
  }

  #remember(entry: Entry): void {
    this.#places.getOrInsert(keyOf(entry), []).push(this.timeline.events.length);
  }

  #startOfLatestUserTurn(): number {
    const { events } = this.timeline;
    let start = events.findLastIndex(({ kind }) => kind === 'user');
    while (events[start - 1]?.kind === 'user') start--;
    return start;
  }

  /** Two instrumentations of one client record the same reply twice. */
  #endsWith(reply: Entry[]): boolean {
    const start = this.timeline.events.length - reply.length;
    return reply.every((entry, offset) => {
      if (!this.#places.get(keyOf(entry))?.includes(start + offset)) return false;
      const call = this.#calls.get(start + offset);
      return entry.kind !== 'call' || (call?.id === entry.id && !call?.event.result);
    });
  }
}

/** Equal for two tellings of one message or call. */
export function keyOf(entry: Entry): string {
  if (entry.kind === 'result') return `result ${entry.id}`;
  if (entry.kind !== 'call') return `${entry.kind} ${entry.text.trim()}`;
  const value = tryParseJson(entry.arguments.trim() || '{}');
  return `call ${entry.name} ${value === undefined ? entry.arguments : shapeOf(value)}`;
}

/** Whatever rewrote the history may have reordered keys and respelled numbers. */
function shapeOf(value: Maybe): string {
  if (isJsonNumber(value)) return String(Number(numberText(value)));
  if (Array.isArray(value)) return `[${value.map(shapeOf).join()}]`;
  if (!isJsonObject(value)) return JSON.stringify(value);
  const keys = Object.keys(value).sort();
  return `{${keys.map((key) => `${key}:${shapeOf(value[key])}`).join()}}`;
}
