import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import { UserError } from '../user-error.ts';
import { Collector } from './collector.ts';
import type { Found } from './collector.ts';
import type { Conversation } from './conversation.ts';
import { readDocuments } from './source/documents.ts';
import type { Chunks } from './source/documents.ts';

/** A part of a file, or a whole file, that gave no conversation. */
export interface ReadProblem {
  file: string;
  /** From 1. Absent when the whole file is at fault. */
  line?: number;
  cause: string;
}

export type ReadItem =
  | { conversation: Conversation; file: string; line: number }
  | { problem: ReadProblem };

const EMPTY = 'It holds no conversation.';
const NO_CONTENT = 'Its spans hold no messages or calls. Turn on content capture in the tracer.';
const CHUNK_BYTES = 1 << 18;

/** Streams a file's conversations. Bad input, a missing file included, is a problem, not a throw. */
export function readConversationFile(path: string, file: string = path): AsyncGenerator<ReadItem> {
  const chunks: Chunks = {
    [Symbol.asyncIterator]: () =>
      createReadStream(path, { highWaterMark: CHUNK_BYTES })[Symbol.asyncIterator](),
  };
  return readConversations(chunks, file);
}

/** The same for any bytes, such as standard input. `file` names them in problems and ids. */
export async function* readConversations(chunks: Chunks, file: string): AsyncGenerator<ReadItem> {
  const collector = new Collector(basename(file));
  let isEmpty = true;
  const named = (found: Found): ReadItem => {
    isEmpty = false;
    return 'cause' in found ? { problem: { file, ...found } } : { file, ...found };
  };
  try {
    for await (const batch of readDocuments(chunks)) {
      for (const item of batch) {
        for (const found of 'value' in item ? collector.add(item) : collector.interrupt(item))
          yield named(found);
      }
    }
    for (const found of collector.finish()) yield named(found);
    if (isEmpty) yield { problem: { file, cause: collector.hasSeenSpans ? NO_CONTENT : EMPTY } };
  } catch (error) {
    yield { problem: { file, cause: causeOf(error) } };
  }
}

/** Everything in a text that is already in memory. */
export async function readConversationText(
  text: string,
  file: string,
): Promise<{ conversations: Conversation[]; problems: ReadProblem[] }> {
  const conversations: Conversation[] = [];
  const problems: ReadProblem[] = [];
  for await (const item of readConversations([Buffer.from(text)], file)) {
    if ('problem' in item) problems.push(item.problem);
    else conversations.push(item.conversation);
  }
  return { conversations, problems };
}

/** `chats.jsonl:2: This is not valid JSON: it ends too early.` */
export function describeProblem({ file, line, cause }: ReadProblem): string {
  return `${file}${line === undefined ? '' : `:${line}`}: ${cause}`;
}

function causeOf(error: unknown): string {
  if (error instanceof UserError) return error.message;
  const [, reason] = getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0) ?? [];
  if (reason === undefined) throw error;
  return `It cannot be read: ${reason}.`;
}
