import { UserError } from '../../user-error.ts';
import { decodeText, NOT_UTF8, withoutFence } from './document.ts';
import type { SourceItem } from './document.ts';
import { isEventStream, readEventStream } from './event-stream.ts';
import { readJsonBlock } from './json.ts';
import { MAX_DOCUMENT_BYTES, MAX_YAML_BYTES, tooLarge } from './limits.ts';
import { DocumentSplitter } from './splitter.ts';

export type Chunks = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

interface Syntax {
  push(chunk: Buffer): Iterable<SourceItem>;
  end(): Iterable<SourceItem> | Promise<Iterable<SourceItem>>;
}

const HEAD_BYTES = 4096;
const YAML_START = /^(?:---|%YAML|- |["']?[\w$-]+["']?[ \t]*:(?:\s|$))/;

/** Parses a stream in the syntax that its first lines show. Yields one lazy batch a chunk. */
export async function* readDocuments(chunks: Chunks): AsyncGenerator<Iterable<SourceItem>> {
  let syntax: Syntax | undefined;
  let head = Buffer.alloc(0);
  for await (const { buffer, byteOffset, byteLength } of chunks) {
    const chunk = Buffer.from(buffer, byteOffset, byteLength);
    if (syntax) {
      yield syntax.push(chunk);
      continue;
    }
    head = Buffer.concat([head, chunk]);
    if (head.length < HEAD_BYTES) continue;
    syntax = syntaxOf(head);
    yield syntax.push(head);
  }
  if (!syntax) {
    syntax = syntaxOf(head);
    yield syntax.push(head);
  }
  yield await syntax.end();
}

function syntaxOf(head: Buffer): Syntax {
  const text = head.toString('utf8', 0, HEAD_BYTES);
  if (text.includes('\0')) throw new UserError(NOT_UTF8);
  if (isEventStream(text)) return wholeText('event stream', MAX_DOCUMENT_BYTES, readEventStream);
  const lines = withoutFence(text.trimStart()).split(/[\r\n]/);
  const first = lines.map((line) => line.trim()).find((line) => /^[^#]/.test(line));
  if (first !== undefined && !YAML_START.test(first)) return jsonSyntax(/\r[^\n\r]/.test(text));
  return wholeText('YAML file', MAX_YAML_BYTES, async (whole) => {
    const { readYaml } = await import('./yaml.ts');
    return readYaml(withoutFence(whole).replaceAll(/\r(?!\n)/g, '\n'));
  });
}

function jsonSyntax(hasCrLineEnds: boolean): Syntax {
  const splitter = new DocumentSplitter();
  return {
    *push(chunk) {
      for (const block of splitter.push(hasCrLineEnds ? withLineFeeds(chunk) : chunk))
        yield* readJsonBlock(block);
    },
    end: () => readJsonBlock(splitter.take()),
  };
}

/** Latin-1 keeps each byte, so a character that spans two chunks survives. */
function withLineFeeds(chunk: Buffer): Buffer {
  return Buffer.from(chunk.toString('latin1').replaceAll(/\r\n?/g, '\n'), 'latin1');
}

function wholeText(
  what: string,
  limit: number,
  parse: (text: string) => SourceItem[] | Promise<SourceItem[]>,
): Syntax {
  const pieces: Buffer[] = [];
  let size = 0;
  return {
    push(chunk) {
      size += chunk.length;
      if (size > limit) throw tooLarge(what, limit);
      pieces.push(chunk);
      return [];
    },
    end() {
      const text = decodeText(Buffer.concat(pieces));
      return text === undefined ? [{ cause: NOT_UTF8, line: 1 }] : parse(text);
    },
  };
}
