import { basename } from 'node:path';
import type { Conversation } from '../conversation/conversation.ts';
import type { Database } from './database.ts';
import { hashOf } from './documents.ts';
import { saveSession } from './save.ts';
import type { NewSession, SessionTarget } from './save.ts';
import { refuseToStore } from './secret-doubt.ts';

/** Enough to spread the wait for the disk, and few enough that other work soon gets its turn. */
const BATCH_EVENTS = 2000;
/** The `file:line` of the file that a conversation was first read from, which its export keeps. */
const PLACE = /(?:^stdin|\.[a-z]+):\d+(?:#\d+)*$/i;

/** Stores conversations from files, in batches. Those that the project holds already are not stored again. */
export class SessionImport {
  /** The session of each conversation stored so far, in the order given. */
  readonly ids: number[] = [];
  /** How many of `ids` are new. */
  added = 0;
  readonly #store: Database;
  readonly #target: SessionTarget;
  readonly #onWrite?: () => void;
  readonly #repeats = new Map<string, number>();
  #batch: (NewSession & { file: string })[] = [];
  #batchEvents = 0;

  constructor(store: Database, target: SessionTarget, onWrite?: () => void) {
    refuseToStore(target.secretDoubt);
    this.#store = store;
    this.#target = target;
    this.#onWrite = onWrite;
  }

  /** Call `flush` after the last one. */
  add(conversation: Conversation, file: string, origin: 'imported' | 'example' = 'imported'): void {
    this.#batch.push({ conversation, origin, file, source: basename(file) });
    this.#batchEvents += conversation.events.length + 1;
    if (this.#batchEvents >= BATCH_EVENTS) this.flush();
  }

  flush(): void {
    const batch = this.#batch;
    if (batch.length === 0) return;
    this.#batch = [];
    this.#batchEvents = 0;
    const saved = this.#store.write(() =>
      batch.map((session) =>
        saveSession(this.#store, this.#target, session, (masked) =>
          this.#fingerprint(masked, session.file),
        ),
      ),
    );
    for (const { id, isNew } of saved) {
      this.ids.push(id);
      if (isNew) this.added++;
    }
    this.#onWrite?.();
  }

  /**
   * An id that is only a file's name and line is left out, so that a renamed, grown or exported
   * file is known again. Where one file holds a conversation several times, each counts.
   */
  #fingerprint(conversation: Conversation, file: string): Buffer {
    const isPlace = conversation.id.startsWith(`${basename(file)}:`) || PLACE.test(conversation.id);
    const id = isPlace ? '' : conversation.id;
    const { context, events, kind, startsMidway, tools } = conversation;
    // A recording's keys come in another order when it is read from its export.
    const whole =
      kind === 'recording'
        ? { id, context, events, kind, startsMidway, tools }
        : { ...conversation, id };
    const content = hashOf(JSON.stringify(whole)).toString('base64');
    const repeat = this.#repeats.get(content + file) ?? 0;
    this.#repeats.set(content + file, repeat + 1);
    return hashOf(`${content} ${repeat}`);
  }
}
