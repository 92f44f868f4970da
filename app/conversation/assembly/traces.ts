import type { Entry } from '../entries.ts';
import type { SourceFault } from '../source/document.ts';
import { gapsOf } from './gaps.ts';
import type { Located } from './origin.ts';
import type { Span } from './span.ts';
import { assembleSpans } from './trace.ts';

interface HeldTrace {
  spans: Span[];
  line: number;
  size: number;
}

/** Past this much text, the traces that have been silent longest are closed: memory stays bounded. */
const MAX_HELD_CHARACTERS = 100_000_000;
const SPAN_OVERHEAD = 1000;

/** Holds spans, which come in any order, until their traces are complete. */
export class Traces {
  readonly #held = new Map<string, HeldTrace>();
  #size = 0;

  add(span: Span, line: number): (Located | SourceFault)[] {
    const trace = this.#held.get(span.traceId) ?? { spans: [], line, size: 0 };
    const size = sizeOf(span);
    trace.spans.push(span);
    trace.size += size;
    this.#size += size;
    this.#held.delete(span.traceId);
    this.#held.set(span.traceId, trace);
    return this.#size > MAX_HELD_CHARACTERS ? this.#closeDownTo(MAX_HELD_CHARACTERS / 2) : [];
  }

  finish(): (Located | SourceFault)[] {
    return this.#closeDownTo(0);
  }

  /** The traces of one session are the turns of one conversation. */
  #closeDownTo(size: number): (Located | SourceFault)[] {
    const sessions = new Map<string, HeldTrace[]>();
    for (const [traceId, trace] of this.#held) {
      if (this.#size <= size) break;
      this.#held.delete(traceId);
      this.#size -= trace.size;
      const id = trace.spans.find((span) => span.sessionId)?.sessionId ?? traceId;
      sessions.getOrInsert(id, []).push(trace);
    }
    return [...sessions].flatMap(([id, traces]) => {
      const line = traces.reduce((first, trace) => Math.min(first, trace.line), Infinity);
      const spans = traces.flatMap((trace) => trace.spans);
      const conversations = assembleSpans(spans, id);
      if (spans.some((span) => span.isCut))
        for (const conversation of conversations) conversation.startsMidway = true;
      return [
        ...conversations.map((conversation) => ({ conversation, line })),
        ...gapsOf(spans, conversations).map((gap) => ({ cause: `Trace ${id} ${gap}`, line })),
      ];
    });
  }
}

function sizeOf({ request, reply, call, result }: Span): number {
  const entries = [...request.entries, ...reply.entries, call, ...(result ? [result] : [])];
  return entries.reduce((sum, entry) => sum + textOf(entry).length, SPAN_OVERHEAD);
}

function textOf(entry: Entry): string {
  if (entry.kind === 'call') return entry.arguments;
  return entry.kind === 'result' ? entry.result.text : entry.text;
}
