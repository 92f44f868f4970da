import { emptyRecording } from '../entries.ts';
import type { Entry, Recording } from '../entries.ts';
import { Exchanges } from './exchanges.ts';
import type { Exchange } from './exchanges.ts';
import { MessageLog } from './message-log.ts';
import type { Located, Origin } from './origin.ts';
import { joinPieces } from './stream.ts';
import type { Piece } from './stream.ts';
import { toConversation } from './timeline.ts';

interface Held {
  recording: Recording;
  origin: Origin;
}

/**
 * The things in a file whose meaning depends on their neighbours. A request is a whole conversation
 * unless its reply follows, and messages that stand one a line add up to one.
 */
export class Sequence {
  readonly #exchanges = new Exchanges();
  /** By the session that each line names, if it does. */
  readonly #messages = new Map<string | undefined, { log: MessageLog; origin: Origin }>();
  #session: string | undefined;
  #request: Held | undefined;
  #stream: { pieces: Piece[]; origin: Origin } | undefined;

  get isStreaming(): boolean {
    return this.#stream !== undefined;
  }

  get isLog(): boolean {
    return this.#messages.size > 0 || this.isStreaming;
  }

  addRequest(recording: Recording, origin: Origin): Located[] {
    const done = this.pause();
    this.#request = { recording, origin };
    return done;
  }

  addChunk(pieces: Piece[], origin: Origin): void {
    (this.#stream ??= { pieces: [], origin }).pieces.push(...pieces);
  }

  addReply(reply: Recording, origin: Origin): Located[] {
    const done = this.#stream ? this.pause() : [];
    if (this.#request) return this.#answer(this.#request, reply);
    if (this.#messages.size > 0) return [...done, ...this.addMessage(reply.entries, origin)];
    return [...done, located({ recording: reply, origin })];
  }

  addMessage(entries: Entry[], origin: Origin, session?: string): Located[] {
    const done = this.pause();
    this.#logOf(session, origin).add(entries);
    return done;
  }

  addMessagePart(pieces: Piece[], origin: Origin, session?: string, task?: string): Located[] {
    const done = this.pause();
    this.#logOf(session, origin).addChunk(pieces, task);
    return done;
  }

  addExchange(exchange: Exchange, origin: Origin): Located[] {
    const id = exchange.request.id ?? origin.id;
    return [...this.pause(), ...this.#exchanges.add(exchange, { ...origin, id })];
  }

  /** Something else comes next, so the latest request has all the reply that it will get. */
  pause(): Located[] {
    const [request, stream] = [this.#request, this.#stream];
    this.#request = this.#stream = undefined;
    const reply = { ...emptyRecording(), entries: joinPieces(stream?.pieces ?? []) };
    if (!request) return stream ? this.addMessage(reply.entries, stream.origin) : [];
    return stream || !this.#exchanges.isEmpty ? this.#answer(request, reply) : [located(request)];
  }

  finish(): Located[] {
    const done = this.pause();
    const logs = Array.from(this.#messages, ([id, { log, origin }]) =>
      located({ recording: { ...emptyRecording(), id, entries: log.entries() }, origin }),
    );
    return [...done, ...logs, ...this.#exchanges.finish()];
  }

  #logOf(session: string | undefined, origin: Origin): MessageLog {
    const id = (this.#session = session ?? this.#session);
    return this.#messages.getOrInsertComputed(id, () => ({ log: new MessageLog(), origin })).log;
  }

  #answer({ recording: request, origin }: Held, reply: Recording): Located[] {
    this.#request = undefined;
    return this.addExchange({ request, reply }, origin);
  }
}

function located({ recording, origin }: Held): Located {
  return { conversation: toConversation(recording, origin.id), line: origin.line };
}
