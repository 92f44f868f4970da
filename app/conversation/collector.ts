import type { Located, Origin } from './assembly/origin.ts';
import { Sequence } from './assembly/sequence.ts';
import { toConversation } from './assembly/timeline.ts';
import { Traces } from './assembly/traces.ts';
import { objectAt } from './entries.ts';
import { recognise } from './recognise.ts';
import type { Recognised } from './recognise.ts';
import { applyNotes } from './scenario/notes.ts';
import { readScenario } from './scenario/read.ts';
import { ValueError } from './source/document.ts';
import type { SourceDocument, SourceFault } from './source/document.ts';
import { isStrayLine } from './stray-message.ts';

export type Found = Located | SourceFault;

const UNKNOWN_FORMAT =
  'This is in no known format. Expected a scenario, chat messages (OpenAI, Anthropic, Gemini, Bedrock, AI SDK, LangChain), a trace (OpenTelemetry, OpenInference, Langfuse) or a HAR file.';

/** Turns a file's documents into conversations. Some are whole; others add up to one later. */
export class Collector {
  hasSeenSpans = false;
  readonly #fileName: string;
  readonly #sequence = new Sequence();
  readonly #traces = new Traces();
  /** A run of documents in no known format, which is named once. */
  #unknown: { line: number; count: number; areTyped: boolean } | undefined;

  constructor(fileName: string) {
    this.#fileName = fileName;
  }

  /** `place` tells apart the items of a list, which share a line. */
  *add(document: SourceDocument, place = ''): Generator<Found> {
    const { value, line, lineOf } = document;
    try {
      const found = recognise(value);
      if (!found) {
        this.#skip(document);
      } else if (found.is === 'list') {
        for (const [index, item] of found.items.entries()) {
          const within: typeof lineOf = (path) => lineOf([...found.path, index, ...path]);
          yield* this.add({ value: item, line, lineOf: within }, `${place}#${index + 1}`);
        }
      } else {
        yield* this.#take(found, { id: `${this.#fileName}:${line}${place}`, line });
        yield* this.#closeUnknown();
      }
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      yield* this.interrupt({ cause: error.message, line: lineOf(error.path) });
    }
  }

  /** Names a fault in its place among the conversations. */
  interrupt(fault: SourceFault): Found[] {
    return this.#sequence.isStreaming ? [fault] : [...this.#sequence.pause(), fault];
  }

  finish(): Found[] {
    const unknown = this.#closeUnknown();
    return [...this.#sequence.finish(), ...this.#traces.finish(), ...unknown];
  }

  #take(found: Exclude<Recognised, { is: 'list' }>, origin: Origin): Found[] {
    const sequence = this.#sequence;
    const { id, line } = origin;
    switch (found.is) {
      case 'scenario': {
        const conversation = readScenario(found.scenario, id);
        return [...sequence.pause(), { conversation, line }];
      }
      case 'request': {
        if (!found.notes) return sequence.addRequest(found.recording, origin);
        const conversation = applyNotes(toConversation(found.recording, id), found.notes);
        return [...sequence.pause(), { conversation, line }];
      }
      case 'reply':
        return sequence.addReply(found.recording, origin);
      case 'message':
        return sequence.addMessage(found.entries, origin, found.session);
      case 'messagePart':
        return sequence.addMessagePart(found.pieces, origin, found.session, found.task);
      case 'chunk':
        sequence.addChunk(found.pieces, origin);
        return [];
      case 'exchanges':
        return found.exchanges.flatMap((exchange, index) => [
          ...(exchange.fault ? [{ cause: exchange.fault, line }] : []),
          ...sequence.addExchange(exchange, { id: index === 0 ? id : `${id}#${index + 1}`, line }),
        ]);
      case 'spans':
        this.hasSeenSpans = true;
        return found.spans.flatMap((span) =>
          this.#traces.add({ ...span, traceId: span.traceId || `${this.#fileName}:1` }, line),
        );
    }
  }

  #skip({ value, lineOf }: SourceDocument): void {
    this.#unknown ??= { line: lineOf([]), count: 0, areTyped: true };
    this.#unknown.count++;
    this.#unknown.areTyped &&= typeof objectAt(value).type === 'string' && !isStrayLine(value);
  }

  /** Logs and streams mix their messages with typed records of other kinds, which are no fault. */
  #closeUnknown(): Found[] {
    const run = this.#unknown;
    this.#unknown = undefined;
    if (!run || (run.areTyped && this.#sequence.isLog)) return [];
    const more = run.count > 1 ? ` The same holds for the next ${run.count - 1}.` : '';
    return [{ cause: UNKNOWN_FORMAT + more, line: run.line }];
  }
}
