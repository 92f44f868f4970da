import { withChat } from '../../conversation/chat-text.ts';
import type { Conversation, MessageEvent } from '../../conversation/conversation.ts';
import { Recorder } from '../../host/recorder/recorder.ts';
import type { RecordedCall } from '../../host/recorder/recorder.ts';
import { readRun } from '../../store/conversations.ts';
import type { LiveSession } from '../../store/live-session.ts';
import { rewriteSession } from '../../store/rewrite.ts';
import { UserError } from '../../user-error.ts';
import { projectService } from '../project/service.ts';
import type { Service, Services } from '../services.ts';
import { storeService } from '../session/service.ts';
import type { Sessions } from '../session/service.ts';

export interface RecorderStatus {
  /** Where the recorder listens. */
  address: string;
  forward: string;
  calls: number;
  latest?: RecordedCall;
  problem?: string;
}

/** The console's recorder, and the chat text that is pasted into what it stored. */
export class Recording {
  readonly #services: Services;
  readonly #sessions: Sessions;
  /** Kept after a stop: each knows its session's secrets, which pasted chat may hold. */
  readonly #written = new Map<number, LiveSession>();
  #recorder: Recorder | undefined;
  #status: RecorderStatus | undefined;

  constructor(services: Services) {
    this.#services = services;
    this.#sessions = services.use(storeService);
  }

  get status(): RecorderStatus | undefined {
    return this.#status;
  }

  async start(forward: string, port: number): Promise<void> {
    const projects = this.#services.use(projectService);
    const workspace = await projects.current();
    if (this.#recorder) throw new UserError('The recorder is running already.');
    const recorder = new Recorder({
      forward,
      port,
      contract: async () => {
        // Another project's contract would not know this application's secrets.
        if ((await projects.current()) === workspace) return await projects.savedContract();
        throw new UserError('another project is open. Stop the recorder and start it again.');
      },
      startSession: (conversation) => this.#startSession(conversation),
      onCall: (latest) => this.#update({ latest, calls: (this.#status?.calls ?? 0) + 1 }),
      onProblem: (problem) => this.#update({ problem }),
    });
    this.#recorder = recorder;
    try {
      this.#status = { address: await recorder.start(), forward, calls: 0 };
    } catch (error) {
      this.#recorder = undefined;
      throw error;
    }
    this.#update({});
  }

  async stop(): Promise<void> {
    await this.#recorder?.stop();
    this.#recorder = this.#status = undefined;
    this.#update({});
  }

  async placeChat(id: number, messages: MessageEvent[], slots: number[]): Promise<void> {
    await this.#sessions.write((store) => {
      if (this.#recorder?.awaitsReply(id)) {
        throw new UserError(
          'A call of this session is still waiting for its reply; try again then.',
        );
      }
      const change = (stored: Conversation): Conversation => withChat(stored, messages, slots);
      const live = this.#written.get(id);
      if (live) live.replace(change(store.read(() => readRun(store, id)).conversation));
      else rewriteSession(store, id, change);
    });
  }

  async #startSession(conversation: Conversation): Promise<LiveSession> {
    const live = await this.#sessions.startLive({
      conversation,
      origin: 'recorded',
      source: 'recorder',
    });
    this.#written.set(live.id, live);
    return live;
  }

  #update(change: Partial<RecorderStatus>): void {
    this.#status &&= { ...this.#status, ...change };
    this.#services.emit('recorder.changed', {});
  }
}

export const recorderService: Service<Recording> = {
  create: (services) => new Recording(services),
  close: (recording) => recording.stop(),
};
