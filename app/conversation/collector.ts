import type { Conversation } from './conversation.ts';
import type { Entry } from './entries.ts';
import { readChat, readMessage } from './messages.ts';
import { toConversation } from './pairing.ts';
import { isScenario, readScenario } from './scenario/read.ts';
import { ValueError } from './source/document.ts';
import type { SourceDocument, SourceFault } from './source/document.ts';

export type Found = { conversation: Conversation; line: number } | SourceFault;

const UNKNOWN_FORMAT =
  'This is not a conversation. Expected a scenario, or OpenAI or Anthropic messages.';

/** Turns a file's documents into conversations. Some are whole; others add up to one at the end. */
export class Collector {
  readonly #fileName: string;
  readonly #loose: Entry[] = [];

  constructor(fileName: string) {
    this.#fileName = fileName;
  }

  add(document: SourceDocument): Found[] {
    const { value, line } = document;
    const id = `${this.#fileName}:${line}`;
    try {
      if (isScenario(value)) return [{ conversation: readScenario(value, id), line }];
    } catch (error) {
      if (!(error instanceof ValueError)) throw error;
      return [{ cause: error.message, line: document.lineOf(error.path) }];
    }
    const recording = readChat(value);
    if (recording) return [{ conversation: toConversation(recording, id), line }];
    const entries = readMessage(value);
    if (!entries) return [{ cause: UNKNOWN_FORMAT, line }];
    this.#loose.push(...entries);
    return [];
  }

  finish(): Found[] {
    if (this.#loose.length === 0) return [];
    return [
      { conversation: toConversation({ entries: this.#loose }, `${this.#fileName}:1`), line: 1 },
    ];
  }
}
