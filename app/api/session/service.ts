import { existsSync } from 'node:fs';
import { emptyContract } from '../../contract/contract.ts';
import { exampleCopyFolder } from '../../project/example.ts';
import { realFolder } from '../../project/paths.ts';
import type { Database } from '../../store/database.ts';
import { SessionImport } from '../../store/import.ts';
import { eraseSettledSecrets } from '../../store/late-secrets.ts';
import { LiveSession } from '../../store/live-session.ts';
import type { NewLiveSession } from '../../store/live-session.ts';
import { openSession } from '../../store/open.ts';
import type { OpenedSession } from '../../store/open.ts';
import { followContract, judgeStaleSessions } from '../../store/refresh.ts';
import { saveSession } from '../../store/save.ts';
import type { NewSession, SessionTarget } from '../../store/save.ts';
import { secretDoubtOf } from '../../store/secret-doubt.ts';
import { openStore } from '../../store/store.ts';
import { projectService } from '../project/service.ts';
import type { Projects } from '../project/service.ts';
import type { Service, Services } from '../services.ts';
import { ensureExamples } from './examples.ts';
import { Upkeep } from './upkeep.ts';

/** The console's stored sessions, kept in step with the open project's saved contract. */
export class Sessions {
  readonly #store: Database;
  readonly #services: Services;
  readonly #projects: Projects;
  readonly #upkeep: Upkeep;
  #examples?: Promise<void>;
  /** The last one whose secrets were not in doubt, by which live sessions are masked. */
  #latest: SessionTarget = { contract: emptyContract() };

  constructor(services: Services) {
    this.#services = services;
    this.#projects = services.use(projectService);
    this.#store = openStore(services.options.dataFolder);
    // The next call meets the same failure, and can show it.
    const follow = (): void => void this.target().catch(() => undefined);
    this.#projects.onChange(follow);
    this.#upkeep = new Upkeep(this.#store, {
      onForeignWrite: follow,
      onChanged: () => services.emit('session.changed', {}),
    });
  }

  /** The open project and its saved contract, which its sessions follow from here on. */
  async target(): Promise<SessionTarget> {
    const workspace = await this.#projects.current();
    if (!workspace) return { contract: emptyContract() };
    const saved = await workspace.saved();
    const target = {
      project: workspace.folder,
      contract: saved.contract,
      secretDoubt: secretDoubtOf(saved),
    };
    await this.#ensureExamples(target);
    followContract(this.#store, target.project, target.contract, target.secretDoubt);
    eraseSettledSecrets(this.#store, target.project);
    if (!target.secretDoubt) this.#latest = target;
    return target;
  }

  /** One slice of judging comes first: enough for a small library, while a large one catches up behind. */
  async read<Result>(work: (store: Database, project?: string) => Result): Promise<Result> {
    const { project } = await this.target();
    if (judgeStaleSessions(this.#store)) this.#upkeep.noteChange();
    return work(this.#store, project);
  }

  async write<Result>(work: (store: Database, target: SessionTarget) => Result): Promise<Result> {
    const result = work(this.#store, await this.target());
    this.#upkeep.noteChange();
    return result;
  }

  async open(id: number, which?: 'current' | 'original'): Promise<OpenedSession | undefined> {
    return await this.read((store) => openSession(store, id, which));
  }

  /** Stores a finished conversation as a new session, and returns its id. */
  save(session: NewSession): Promise<number> {
    return this.write((store, target) => saveSession(store, target, session).id);
  }

  async startImport(): Promise<SessionImport> {
    return new SessionImport(this.#store, await this.target(), this.#upkeep.noteChange);
  }

  /** Given an id, it goes on with that stored session. */
  startLive(session: NewLiveSession | number, secrets?: Map<string, string>): Promise<LiveSession> {
    return this.write(
      (store, target) =>
        new LiveSession(store, target, session, {
          secrets,
          onWrite: this.#upkeep.noteChange,
          contract: () =>
            (this.#latest.project === target.project ? this.#latest : target).contract,
        }),
    );
  }

  close(): void {
    this.#upkeep.stop();
    this.#store.close();
  }

  async #ensureExamples(target: SessionTarget & { project: string }): Promise<void> {
    const { dataFolder, exampleFolder } = this.#services.options;
    const copy = exampleCopyFolder(dataFolder);
    if (target.secretDoubt || !existsSync(copy) || target.project !== realFolder(copy)) return;
    this.#examples ??= ensureExamples(this.#store, target, exampleFolder).catch((error) => {
      this.#examples = undefined;
      throw error;
    });
    await this.#examples;
  }
}

export const storeService: Service<Sessions> = {
  create: (services) => new Sessions(services),
  close: (sessions) => sessions.close(),
};
