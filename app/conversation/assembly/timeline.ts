import { stringifyJson } from '../../json/value.ts';
import type { CallEvent, CallResult, Conversation, ConversationEvent } from '../conversation.ts';
import type { CallEntry, Entry, Recording, ResultEntry } from '../entries.ts';
import { distinctTools } from '../tools.ts';
import { OpenCalls } from './open-calls.ts';

export interface PlacedCall {
  id: string | undefined;
  event: CallEvent;
  index: number;
}

/** The events of one conversation as they are read, with each result paired to its call. */
export class Timeline {
  readonly events: ConversationEvent[] = [];
  startsMidway = false;
  readonly #open = new OpenCalls<PlacedCall>();
  readonly #byId = new Map<string | undefined, PlacedCall>();

  add(entry: Entry): void {
    if (entry.kind === 'call') this.addCall(entry);
    else if (entry.kind === 'result') this.#addResult(entry);
    else this.events.push(entry);
    if (entry.kind === 'user') this.#open.endRound();
  }

  addCall({ id, name, arguments: text }: CallEntry): PlacedCall {
    const event: CallEvent = { kind: 'call', function: name, arguments: text };
    const call = { id, event, index: this.events.length };
    this.events.push(event);
    this.#open.add(id, name, call);
    if (id !== undefined) this.#byId.set(id, call);
    return call;
  }

  /** The latest call with this id, answered or not. */
  callWithId(id: string | undefined): PlacedCall | undefined {
    return this.#byId.get(id);
  }

  /** A second telling of a result replaces its text, and keeps its time and its failure. */
  settle(call: PlacedCall, result: CallResult, isInferred: boolean): void {
    const earlier = call.event.result;
    if (earlier) {
      call.event.result = {
        ...earlier,
        ...result,
        ...(earlier.kind === 'error' && { kind: 'error' }),
      };
      return;
    }
    this.#open.remove(call);
    this.#answer(call, result, isInferred);
  }

  #answer(call: PlacedCall, result: CallResult, isInferred: boolean): void {
    const delay = this.events.length - call.index - 1;
    call.event.result = { ...result };
    if (delay > 0) call.event.result.delay = delay;
    if (isInferred) call.event.result.pairingInferred = true;
  }

  toConversation(id: string, tools: Recording['tools']): Conversation {
    const { events } = this;
    const conversation: Conversation = { id, context: {}, events, kind: 'recording' };
    const opensWithCall = events[0]?.kind === 'call' && events.some(({ kind }) => kind === 'user');
    if (this.startsMidway || opensWithCall) conversation.startsMidway = true;
    if (tools.length > 0) conversation.tools = stringifyJson(distinctTools(tools));
    return conversation;
  }

  #addResult(entry: ResultEntry): void {
    const byId = this.#open.takeById(entry.id);
    const isRepeat = !byId && this.#byId.has(entry.id);
    const call = isRepeat ? undefined : (byId ?? this.#open.takeLikely(entry));
    if (call) this.#answer(call, entry.result, !byId);
    else if (entry.isGuess) this.events.push({ kind: 'assistant', text: entry.result.text });
    else if (!isRepeat) this.startsMidway ||= this.#lacksCallOf(entry);
  }

  /** After a call, a stray result with no id is that call's result told again. */
  #lacksCallOf({ id }: ResultEntry): boolean {
    return id !== undefined || !this.events.some(({ kind }) => kind === 'call');
  }
}

export function toConversation(recording: Recording, defaultId: string): Conversation {
  const timeline = new Timeline();
  timeline.startsMidway = recording.continues !== undefined;
  for (const entry of recording.entries) timeline.add(entry);
  return timeline.toConversation(recording.id ?? defaultId, recording.tools);
}
