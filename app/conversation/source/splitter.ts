import { MAX_DOCUMENT_BYTES, tooLarge } from './limits.ts';

export interface Block {
  bytes: Buffer;
  line: number;
}

const NEWLINE = 0x0a;
const SPACE = 0x20;
/** `{`, `[`, and the byte order mark of a file that was appended to another. */
const OPENERS = new Set([0x7b, 0x5b, 0xef]);
/** `[`, `,` and `:`, the only things that a nested object or list can follow. */
const CONTINUERS = new Set([0x5b, 0x2c, 0x3a]);

/**
 * Cuts a stream of JSON documents, each on one line or on many, into one block a document. It cuts
 * before a line that opens a value where valid JSON could not go on, so it needs no parse.
 */
export class DocumentSplitter {
  #pieces: Buffer[] = [];
  #size = 0;
  #blockLine = 1;
  #line = 1;
  #isAtLineStart = true;
  #lastVisible: number | undefined;

  *push(chunk: Buffer): Generator<Block> {
    let blockStart = 0;
    for (let start = 0; start < chunk.length;) {
      if (this.#isAtLineStart && this.#opensDocument(chunk[start])) {
        this.#keep(chunk.subarray(blockStart, start));
        blockStart = start;
        yield this.take();
      }
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline < 0 ? chunk.length : newline + 1;
      this.#lastVisible = lastVisibleByte(chunk, start, end) ?? this.#lastVisible;
      this.#isAtLineStart = newline >= 0;
      if (this.#isAtLineStart) this.#line++;
      start = end;
    }
    this.#keep(chunk.subarray(blockStart));
  }

  /** Hands over what has been kept since the last cut. */
  take(): Block {
    const [first] = this.#pieces;
    const bytes = first && this.#pieces.length === 1 ? first : Buffer.concat(this.#pieces);
    const block = { bytes, line: this.#blockLine };
    this.#pieces = [];
    this.#size = 0;
    this.#blockLine = this.#line;
    return block;
  }

  #opensDocument(byte: number | undefined): boolean {
    const previous = this.#lastVisible;
    return previous !== undefined && OPENERS.has(byte ?? 0) && !CONTINUERS.has(previous);
  }

  #keep(piece: Buffer): void {
    this.#size += piece.length;
    if (this.#size > MAX_DOCUMENT_BYTES) throw tooLarge('JSON document', MAX_DOCUMENT_BYTES);
    this.#pieces.push(piece);
  }
}

function lastVisibleByte(chunk: Buffer, start: number, end: number): number | undefined {
  for (let index = end - 1; index >= start; index--) {
    const byte = chunk[index] ?? SPACE;
    if (byte > SPACE) return byte;
  }
  return undefined;
}
