import type { JsonValue } from '../json/value.ts';
import { Exchanges } from './assembly/exchanges.ts';
import type { Located, Origin } from './assembly/origin.ts';
import { joinPieces } from './assembly/stream.ts';
import type { Piece } from './assembly/stream.ts';
import { toConversation } from './assembly/timeline.ts';
import { Traces } from './assembly/traces.ts';
import { emptyRecording, objectAt } from './entries.ts';
import type { Entry, Recording } from './entries.ts';
import { recognise } from './recognise.ts';
import type { Recognised } from './recognise.ts';
import { applyNotes } from './scenario/notes.ts';
import { readScenario } from './scenario/read.ts';
import { ValueError } from './source/document.ts';
import type { SourceDocument, SourceFault } from './source/document.ts';

export type Found = Located | SourceFault;

const UNKNOWN_FORMAT =
  'This is in no known format. Expected a scenario, chat messages (OpenAI, Anthropic, Gemini, Bedrock, AI SDK, LangChain), a trace (OpenTelemetry, OpenInference, Langfuse) or a HAR file.';

/** Turns a file's documents into conversations. Some are whole; others add up to one later. */
export class Collector {
  readonly #fileName: string;
  readonly #exchanges = new Exchanges();
  readonly #traces = new Traces();
  #count = 0;
  /** The latest request, since its reply may follow, whole or as chunks. */
  #request: { recording: Recording; origin: Origin } | undefined;
  #stream: { pieces: Piece[]; origin: Origin } | undefined;
  /** Messages that stand one a line. */
  #loose: { entries: Entry[]; origin: Origin } | undefined;
  /** A run of documents in no known format, which is named once. */
  #unknown: { line: number; count: number; areTyped: boolean } | undefined;

  constructor(fileName: string) {
    this.#fileName = fileName;
  }

  *add(document: SourceDocument, suffix = ''): Generator<Found> {
    const { value, line } = document;
    const origin = { id: `${this.#fileName}:${line}${suffix}`, line, order: this.#count++ };
    try {
      const recognised = recognise(value);
      if (recognised?.is !== 'list') {
        yield* recognised ? this.#take(recognised, value, origin) : this.#skip(document);
        return;
      }
      for (const [index, item] of recognised.items.entries()) {
        const path = [...recognised.path, index];
        const lineOf: SourceDocument['lineOf'] = (inner) => document.lineOf([...path, ...inner]);
        yield* this.add({ value: item, line, lineOf }, `${suffix}#${index + 1}`);
      }
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      yield* this.interrupt({ cause: error.message, line: document.lineOf(error.path) });
    }
  }

  /** Names a fault in its place among the conversations. */
  *interrupt(fault: SourceFault): Generator<Found> {
    if (!this.#stream) yield* this.#closeRequest();
    yield fault;
  }

  *finish(): Generator<Found> {
    yield* this.#closeRequest();
    yield* this.#closeUnknown();
    if (this.#loose) yield located({ entries: this.#loose.entries, tools: [] }, this.#loose.origin);
    yield* this.#exchanges.finish();
    yield* this.#traces.finish();
  }

  *#take(
    found: Exclude<Recognised, { is: 'list' }>,
    value: JsonValue,
    origin: Origin,
  ): Generator<Found> {
    if (found.is === 'chunk') {
      (this.#stream ??= { pieces: [], origin }).pieces.push(...found.pieces);
    } else if (found.is === 'reply') {
      yield* this.#closeRequest(found.recording, origin);
    } else {
      yield* this.#closeRequest();
    }
    if (found.is === 'message')
      (this.#loose ??= { entries: [], origin }).entries.push(...found.entries);
    yield* this.#closeUnknown();

    const { line } = origin;
    const notes = objectAt(value).toolclass;
    if (found.is === 'scenario') {
      yield { conversation: readScenario(found.scenario, origin.id), line };
    } else if (found.is === 'request' && notes) {
      yield { conversation: applyNotes(toConversation(found.recording, origin.id), notes), line };
    } else if (found.is === 'request') {
      this.#request = { recording: found.recording, origin };
    } else if (found.is === 'spans') {
      for (const span of found.spans)
        yield* this.#traces.add({ ...span, traceId: span.traceId || this.#fileName }, line);
    } else if (found.is === 'exchanges') {
      for (const [index, exchange] of found.exchanges.entries()) {
        if (exchange.fault) yield { cause: exchange.fault, line };
        const id = exchange.request.id ?? (index === 0 ? origin.id : `${origin.id}#${index + 1}`);
        yield* this.#exchanges.add(exchange, { id, line, order: this.#count++ });
      }
    }
  }

  #skip({ value, lineOf }: SourceDocument): Found[] {
    this.#unknown ??= { line: lineOf([]), count: 0, areTyped: true };
    this.#unknown.count++;
    this.#unknown.areTyped &&= typeof objectAt(value).type === 'string';
    return [];
  }

  /** Logs and streams mix their messages with typed records of other kinds, which are no fault. */
  *#closeUnknown(): Generator<Found> {
    const run = this.#unknown;
    this.#unknown = undefined;
    if (!run || (run.areTyped && (this.#loose || this.#stream))) return;
    const more = run.count > 1 ? ` The same holds for the next ${run.count - 1}.` : '';
    yield { cause: UNKNOWN_FORMAT + more, line: run.line };
  }

  *#closeRequest(whole?: Recording, wholeOrigin?: Origin): Generator<Found> {
    const [request, stream] = [this.#request, this.#stream];
    this.#request = this.#stream = undefined;
    const streamed = stream && { entries: joinPieces(stream.pieces), tools: [] };
    const reply = streamed ?? whole;
    if (request && (reply || !this.#exchanges.isEmpty)) {
      const exchange = { request: request.recording, reply: reply ?? emptyRecording() };
      yield* this.#exchanges.add(exchange, {
        ...request.origin,
        id: request.recording.id ?? request.origin.id,
      });
    } else if (request) {
      yield located(request.recording, request.origin);
    } else if (stream && streamed) {
      const loose = (this.#loose ??= { entries: [], origin: stream.origin });
      loose.entries = loose.entries.concat(streamed.entries);
    }
    if (!whole || !wholeOrigin || (request && !streamed)) return;
    if (this.#loose) this.#loose.entries.push(...whole.entries);
    else yield located(whole, wholeOrigin);
  }
}

function located(recording: Recording, { id, line }: Origin): Located {
  return { conversation: toConversation(recording, id), line };
}
