import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { emptyContract } from '../../contract/contract.ts';
import type { Contract } from '../../contract/contract.ts';
import { ensureExampleCopy, exampleCopyFolder } from '../../project/example.ts';
import { realFolder } from '../../project/paths.ts';
import { readRecentFolders, rememberFolder } from '../../project/recent.ts';
import { Workspace } from '../../project/workspace.ts';
import { messageOf, UserError } from '../../user-error.ts';
import type { Service, Services } from '../services.ts';

export interface ProjectSummary {
  folder: string;
  name: string;
  isExample: boolean;
}

export interface ProjectStatus {
  project?: ProjectSummary;
  /** Why no project is open, or what is amiss with the one that is. */
  problem?: string;
  recent: ProjectSummary[];
}

const PAUSE_MS = 250;
const NO_CONTRACT = emptyContract();

/** The project that the console has open. */
export class Projects {
  readonly #services: Services;
  readonly #listeners = new Set<() => void>();
  #workspace?: Workspace;
  #problem?: string;
  #pause?: NodeJS.Timeout;
  /** Projects open one at a time, and every reader waits for the latest. */
  #opening: Promise<unknown>;

  constructor(services: Services) {
    this.#services = services;
    this.#opening = this.#openFirst().catch((error) => (this.#problem = messageOf(error)));
  }

  async current(): Promise<Workspace | undefined> {
    await this.#opening;
    return this.#workspace;
  }

  async require(): Promise<Workspace> {
    const workspace = await this.current();
    if (!workspace) throw new UserError(this.#problem ?? 'No project is open.');
    return workspace;
  }

  async savedContract(): Promise<Contract> {
    return (await (await this.current())?.saved())?.contract ?? NO_CONTRACT;
  }

  /** With unsaved edits. It is the saved contract itself when there are none. */
  async editedContract(): Promise<Contract> {
    return (await (await this.current())?.edited())?.contract ?? NO_CONTRACT;
  }

  /** Hears what the event `project.changed` tells the screens. */
  onChange(listener: () => void): void {
    this.#listeners.add(listener);
  }

  async status(): Promise<ProjectStatus> {
    const workspace = await this.current();
    const { dataFolder } = this.#services.options;
    const copy = exampleCopyFolder(dataFolder);
    const example = existsSync(copy) ? realFolder(copy) : undefined;
    const summarise = (folder: string): ProjectSummary => ({
      folder,
      name: folder === example ? 'Example shop' : basename(folder),
      isExample: folder === example,
    });
    return {
      project: workspace && summarise(workspace.folder),
      problem: this.#problem,
      recent: readRecentFolders(dataFolder).filter(existsSync).map(summarise),
    };
  }

  /** When the folder cannot be opened, the open project stays. */
  async open(folder: string): Promise<void> {
    const opened = this.#opening.then(() => this.#switchTo(folder));
    this.#opening = opened.catch(() => undefined);
    this.#announce(await opened);
  }

  async openExample(): Promise<void> {
    await this.open(this.#exampleCopy());
  }

  async close(): Promise<void> {
    await (await this.current())?.close();
    clearTimeout(this.#pause);
  }

  async #openFirst(): Promise<void> {
    const { projectFolder, dataFolder } = this.#services.options;
    await this.#switchTo(projectFolder ?? readRecentFolders(dataFolder)[0] ?? this.#exampleCopy());
  }

  #exampleCopy(): string {
    const { exampleFolder, dataFolder } = this.#services.options;
    return ensureExampleCopy(exampleFolder, dataFolder);
  }

  async #switchTo(named: string): Promise<string> {
    const services = this.#services;
    const folder = realFolder(named);
    const previous = this.#workspace;
    if (folder === previous?.folder) return folder;

    this.#workspace = new Workspace(folder, services.options.dataFolder, {
      onSaved: (paths) => {
        services.emit('editor.filesChanged', { paths });
        this.#announce(folder);
      },
      onEdited: () => this.#announceEdit(folder),
      onProblem: (message) => this.#report(message),
    });
    this.#problem = undefined;
    await previous?.close();
    try {
      rememberFolder(services.options.dataFolder, folder);
    } catch (error) {
      this.#report(messageOf(error));
    }
    return folder;
  }

  #announce(folder: string): void {
    for (const listener of this.#listeners) listener();
    this.#services.emit('project.changed', { folder });
  }

  #announceEdit(folder: string): void {
    this.#services.emit('project.edited', { folder });
    clearTimeout(this.#pause);
    this.#pause = setTimeout(
      () => this.#services.emit('project.editsPaused', { folder }),
      PAUSE_MS,
    );
  }

  #report(message: string): void {
    if (message === this.#problem) return;
    this.#problem = message;
    this.#services.emit('project.problem', { message });
  }
}

export const projectService: Service<Projects> = {
  create: (services) => new Projects(services),
  close: (projects) => projects.close(),
};
