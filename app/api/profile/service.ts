import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Contract } from '../../contract/contract.ts';
import type { CallResult } from '../../conversation/conversation.ts';
import { secretMask } from '../../engine/secret-mask.ts';
import type { Secrets } from '../../engine/secrets.ts';
import { answerCall, commitTurn } from '../../profile/sandbox/in-process.ts';
import type { TurnMessage } from '../../profile/sandbox/in-process.ts';
import { maskRecords } from '../../profile/sandbox/mask-records.ts';
import { recordCalls } from '../../profile/sandbox/recording.ts';
import type { RecordedSandboxCall } from '../../profile/sandbox/recording.ts';
import { startSandboxServer } from '../../profile/sandbox/server.ts';
import type { SandboxServer } from '../../profile/sandbox/server.ts';
import { SANDBOX_FILE, SandboxState } from '../../profile/sandbox/state.ts';
import { UserError } from '../../user-error.ts';
import { projectService } from '../project/service.ts';
import type { Service, Services } from '../services.ts';
import { storeService } from '../session/service.ts';
import type { Sessions } from '../session/service.ts';

export interface ServerStatus {
  address: string;
  calls: number;
  latest?: RecordedSandboxCall;
  problem?: string;
}

const POLL_MS = 1000;

/** The console's hold on the sandbox: its data, its answers and its server. */
export class Sandbox {
  readonly #services: Services;
  readonly #sessions: Sessions;
  #state: SandboxState | undefined;
  #poll: NodeJS.Timeout | undefined;
  #server: Promise<SandboxServer> | undefined;
  #status: ServerStatus | undefined;
  #version: number | undefined;

  constructor(services: Services) {
    this.#services = services;
    this.#sessions = services.use(storeService);
  }

  /** Opened on first use, so that only those who use the sandbox get its file. */
  get state(): SandboxState {
    if (!this.#state) {
      this.#state = new SandboxState(this.#services.options.dataFolder);
      this.#version = this.#state.foreignVersion();
      this.#poll = setInterval(() => this.#noticeOtherWriters(), POLL_MS).unref();
    }
    return this.#state;
  }

  get status(): ServerStatus | undefined {
    return this.#status;
  }

  /** Answers an accepted call of a profile tool. A refusal is a result of the kind `error`. */
  answer(contract: Contract, name: string, body: string): CallResult {
    return this.change((state) => answerCall(state, contract, name, body));
  }

  /** The commit that a host makes after each turn. */
  commitTurn(messages: TurnMessage[]): CallResult | undefined {
    return this.change((state) => commitTurn(state, messages));
  }

  maskSecrets(secrets: Secrets): void {
    if (existsSync(join(this.#services.options.dataFolder, SANDBOX_FILE)))
      this.change((state) => maskRecords(state, secretMask(secrets)));
  }

  change<Result>(work: (state: SandboxState) => Result): Result {
    const result = work(this.state);
    this.#announce();
    return result;
  }

  async start(port: number): Promise<void> {
    if (this.#server) throw new UserError('The sandbox is being served already.');
    const record = recordCalls({
      contract: () => this.#services.use(projectService).savedContract(),
      startSession: (session) => this.#sessions.startLive(session),
      onCall: (latest) => this.#announce({ latest, calls: (this.#status?.calls ?? 0) + 1 }),
      onProblem: (problem) => this.#announce({ problem }),
    });
    this.#server = startSandboxServer(this.state, port, record);
    try {
      this.#status = { address: (await this.#server).address, calls: 0 };
    } catch (error) {
      this.#server = undefined;
      throw error;
    }
    this.#announce();
  }

  async stop(): Promise<void> {
    await (await this.#server)?.stop();
    this.#server = this.#status = undefined;
    this.#announce();
  }

  async close(): Promise<void> {
    clearInterval(this.#poll);
    await this.stop();
    this.#state?.close();
  }

  /** `toolclass sandbox` writes to the same file. */
  #noticeOtherWriters(): void {
    const known = this.#version;
    try {
      this.#version = this.state.foreignVersion();
    } catch {
      // The screen reads again, meets the same failure, and shows it.
      this.#version = undefined;
    }
    if (this.#version !== known) this.#announce();
  }

  #announce(change: Partial<ServerStatus> = {}): void {
    this.#status &&= { ...this.#status, ...change };
    this.#services.emit('sandbox.changed', {});
  }
}

export const sandboxService: Service<Sandbox> = {
  create: (services) => new Sandbox(services),
  close: (sandbox) => sandbox.close(),
};
