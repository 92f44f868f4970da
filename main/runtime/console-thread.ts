import { EventEmitter } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ApiFailure } from '../../app/api/protocol.ts';
import type { ConsoleOptions } from '../../app/api/services.ts';
import type { ApiEvents, CallInput, CallName, CallOutput } from '../../app/api/table.ts';
import { messageOf } from '../../app/user-error.ts';
import { failureText } from './worker-messages.ts';
import type { FromWorker, ToWorker } from './worker-messages.ts';

/** How long a closing worker may take to finish its writes. */
const closeTimeoutMs = 5000;
/** Crashes closer together than this count as one loop. */
const crashLoopMs = 30_000;

interface ThreadEvents {
  /** An event of the API, as JSON text. */
  event: [text: string];
  /** Another project is open. */
  opened: [];
}

/** The API in a worker thread. After a crash the next call starts a new worker on the same project. */
export class ConsoleThread extends EventEmitter<ThreadEvents> {
  readonly #workerFile: string;
  readonly #options: ConsoleOptions;
  readonly #pending = new Map<number, (answer: string) => void>();
  #worker: Worker | undefined;
  #lastId = 0;
  #lastCrashAt = -Infinity;
  #isClosed = false;

  constructor(workerFile: string, options: ConsoleOptions) {
    super();
    this.#workerFile = workerFile;
    this.#options = { ...options };
    this.#worker = this.#start();
  }

  /** Takes `{ name, input }` as JSON text. Never rejects: a failure is an answer too. */
  call(text: string): Promise<string> {
    const id = ++this.#lastId;
    if (this.#isClosed) return Promise.resolve(failureText(id, 'The console is closing.', false));
    this.#worker ??= this.#start();
    this.#worker.postMessage({ id, text } satisfies ToWorker);
    return new Promise((resolve) => this.#pending.set(id, resolve));
  }

  /** A call of the shell's own. */
  async request<Name extends CallName>(
    name: Name,
    input: CallInput<Name>,
  ): Promise<CallOutput<Name>> {
    const text = await this.call(JSON.stringify({ name, input }));
    const { output, error } = JSON.parse(text) as { output: CallOutput<Name>; error?: ApiFailure };
    if (error) throw new Error(error.message);
    return output;
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    const worker = this.#worker;
    if (!worker) return;
    const timer = setTimeout(() => void worker.terminate(), closeTimeoutMs);
    worker.postMessage('close' satisfies ToWorker);
    await new Promise((resolve) => worker.once('exit', resolve));
    clearTimeout(timer);
  }

  #start(): Worker {
    const worker = new Worker(this.#workerFile, { workerData: this.#options });
    let cause: string | undefined;
    worker.on('message', (message: FromWorker) => this.#receive(message));
    worker.on('error', (error) => {
      console.error('toolclass: the worker crashed.', error);
      cause = messageOf(error);
    });
    worker.on('exit', (status) => {
      this.#worker = undefined;
      this.#failPending(cause ?? `exit status ${status}`);
      if (!this.#isClosed) this.#announceReset();
    });
    return worker;
  }

  /** Screens call again on a reset, so one for every crash could repeat the crash for ever. */
  #announceReset(): void {
    const now = performance.now();
    if (now - this.#lastCrashAt > crashLoopMs)
      this.emit('event', JSON.stringify({ event: 'console.reset', payload: {} }));
    this.#lastCrashAt = now;
  }

  #receive(message: FromWorker): void {
    if ('id' in message) {
      this.#pending.get(message.id)?.(message.text);
      this.#pending.delete(message.id);
      return;
    }
    if (message.event === 'project.changed') this.#noteProject(message.text);
    this.emit('event', message.text);
  }

  #noteProject(event: string): void {
    const { payload } = JSON.parse(event) as { payload: ApiEvents['project.changed'] };
    if (payload.folder === this.#options.projectFolder) return;
    this.#options.projectFolder = payload.folder;
    this.emit('opened');
  }

  #failPending(cause: string): void {
    const message = this.#isClosed
      ? 'The console closed before it could answer.'
      : `The console's worker stopped (${cause}) and will be started again. What was saved is safe; try once more.`;
    for (const [id, resolve] of this.#pending) resolve(failureText(id, message, false));
    this.#pending.clear();
  }
}
