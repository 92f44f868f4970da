import type { Database } from '../../store/database.ts';
import { hasStaleSessions, judgeStaleSessions } from '../../store/refresh.ts';

const TICK_MS = 100;
/** Between slices of judging, so that calls and other processes get their turn. */
const PAUSE_MS = 5;
/** While a long run of judging goes on, the screens hear of it this often. */
const PROGRESS_MS = 1000;

interface UpkeepListener {
  onForeignWrite(): void;
  onChanged(): void;
}

/** In the background: notices other processes' writes, judges stale sessions, and announces changes. */
export class Upkeep {
  readonly #store: Database;
  readonly #listener: UpkeepListener;
  #foreignVersion: number | undefined;
  #hasNews = false;
  #announcedAt = 0;
  #timer: NodeJS.Timeout;

  constructor(store: Database, listener: UpkeepListener) {
    this.#store = store;
    this.#listener = listener;
    this.#foreignVersion = store.foreignVersion();
    this.#timer = this.#schedule(TICK_MS);
  }

  /** Writes that follow each other closely are announced together. */
  readonly noteChange = (): void => {
    this.#hasNews = true;
  };

  stop(): void {
    clearTimeout(this.#timer);
  }

  #schedule(delay: number): NodeJS.Timeout {
    return setTimeout(() => (this.#timer = this.#schedule(this.#tick())), delay).unref();
  }

  /** Returns the time until the next tick. */
  #tick(): number {
    try {
      const start = performance.now();
      const isJudging = this.#work();
      const now = performance.now();
      if (this.#hasNews && (!isJudging || now - this.#announcedAt > PROGRESS_MS)) {
        this.#hasNews = false;
        this.#announcedAt = now;
        this.#listener.onChanged();
      }
      // A long session that keeps growing is judged less often.
      return isJudging ? PAUSE_MS : TICK_MS + (now - start) * 4;
    } catch {
      // The next call meets the same failure, and can show it.
      return PROGRESS_MS;
    }
  }

  /** True when there is more to judge. */
  #work(): boolean {
    const version = this.#store.foreignVersion();
    if (version !== this.#foreignVersion) {
      this.#foreignVersion = version;
      this.noteChange();
      this.#listener.onForeignWrite();
    }
    if (!judgeStaleSessions(this.#store)) return false;
    this.noteChange();
    return hasStaleSessions(this.#store);
  }
}
