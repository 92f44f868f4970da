import { PassThrough } from 'node:stream';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { readConversations } from '../../conversation/read.ts';
import type { ReadProblem } from '../../conversation/read.ts';
import type { SessionImport } from '../../store/import.ts';

export interface ImportSummary {
  /** Conversations read so far, and how many of them the library did not hold yet. */
  conversations: number;
  added: number;
  firstSession?: number;
  /** The first of `problemCount` problems. */
  problems: ReadProblem[];
  problemCount: number;
}

interface OpenFile {
  pipe: PassThrough;
  done: Promise<void>;
  isDone: boolean;
}

const MAX_LISTED_PROBLEMS = 200;
/** After this long, other calls get a turn, a cancel among them. */
const SLICE_MS = 50;

/** One import of files that arrive in pieces, one file after another. */
export class ImportJob {
  readonly #sessions: SessionImport;
  readonly #onProgress: (conversations: number) => void;
  readonly #problems: ReadProblem[] = [];
  #problemCount = 0;
  #conversations = 0;
  #file: OpenFile | undefined;
  #isEnded = false;

  constructor(sessions: SessionImport, onProgress: (conversations: number) => void) {
    this.#sessions = sessions;
    this.#onProgress = onProgress;
  }

  /** Resolves when the reader wants more. True when it is done with the file, perhaps early. */
  async append(name: string, bytes: Buffer, isLast: boolean): Promise<boolean> {
    if (this.#isEnded) return true;
    const file = (this.#file ??= this.#open(name));
    const written = new Promise((resolve) => file.pipe.write(bytes, resolve));
    if (isLast) file.pipe.end();
    await (isLast ? file.done : Promise.race([written, file.done]));
    if (file.pipe.destroyed) await file.done;
    if (file.isDone) this.#file = undefined;
    return file.isDone;
  }

  /** Stores what has been read. Of a file that is still arriving, the unread rest is dropped. */
  async end(): Promise<ImportSummary> {
    this.#isEnded = true;
    this.#file?.pipe.destroy();
    await this.#file?.done.catch(() => undefined);
    this.#sessions.flush();
    const { ids, added } = this.#sessions;
    return {
      conversations: ids.length,
      added,
      firstSession: ids[0],
      problems: this.#problems,
      problemCount: this.#problemCount,
    };
  }

  #open(name: string): OpenFile {
    const pipe = new PassThrough();
    const file: OpenFile = { pipe, isDone: false, done: this.#read(pipe, name) };
    file.done.then(
      () => (file.isDone = true),
      // The next piece meets the failure, and reports it.
      () => pipe.destroy(),
    );
    return file;
  }

  async #read(pipe: PassThrough, name: string): Promise<void> {
    let sliceEnd = 0;
    try {
      for await (const item of readConversations(pipe, name)) {
        if (this.#isEnded) return;
        if ('problem' in item) this.#note(item.problem);
        else this.#sessions.add(item.conversation, name);
        this.#conversations += Number('conversation' in item);
        if (performance.now() < sliceEnd) continue;
        this.#onProgress(this.#conversations);
        await nextTurn();
        sliceEnd = performance.now() + SLICE_MS;
      }
    } catch (error) {
      if (!this.#isEnded) throw error;
    }
  }

  #note(problem: ReadProblem): void {
    if (this.#problemCount++ < MAX_LISTED_PROBLEMS) this.#problems.push(problem);
  }
}
