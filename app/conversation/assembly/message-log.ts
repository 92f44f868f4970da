import type { Entry } from '../entries.ts';
import { joinPieces } from './stream.ts';
import type { Piece } from './stream.ts';

/** Whole messages and streamed ones. Each stands where it began. */
export class MessageLog {
  readonly #parts: ({ entries: Entry[] } | { pieces: Piece[] })[] = [];
  /** By the task that streams it. A stream with none ends at the next whole message. */
  readonly #streams = new Map<string | undefined, Piece[]>();

  add(entries: Entry[]): void {
    this.#streams.delete(undefined);
    this.#parts.push({ entries });
  }

  addChunk(chunk: Piece[], task?: string): void {
    const pieces = this.#streams.get(task) ?? [];
    if (!this.#streams.has(task)) this.#parts.push({ pieces });
    this.#streams.set(task, pieces);
    pieces.push(...chunk);
  }

  entries(): Entry[] {
    return this.#parts.flatMap((part) =>
      'pieces' in part ? joinPieces(part.pieces) : part.entries,
    );
  }
}
