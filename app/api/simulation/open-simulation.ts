import type { Host } from '../../host/dispatcher.ts';
import { sourceReader } from '../../project/source-reader.ts';
import { readTextFile } from '../../project/text-file.ts';
import type { Workspace } from '../../project/workspace.ts';
import type { AnswerSetup } from '../../simulation/answers/answers.ts';
import { MOCKS_FILE, readMocks } from '../../simulation/answers/mocks.ts';
import type { AnswerChoice } from '../../simulation/answers/plan.ts';
import { Simulation } from '../../simulation/simulation.ts';
import type { Timeline } from '../../simulation/timeline.ts';
import { UserError } from '../../user-error.ts';
import { hostService } from '../host/service.ts';
import { sandboxService } from '../profile/service.ts';
import { projectService } from '../project/service.ts';
import type { Services } from '../services.ts';
import { modelService } from './models.ts';
import { changeSettings, readSettings } from './settings.ts';

export type PlayerKind = 'hand' | 'model';

/** Where live calls go, and as whom. */
export interface LiveTarget {
  url: string;
  endUser: string;
}

/** A simulation within the console: its project, its player, and what answers its calls. */
export class OpenSimulation {
  readonly id: number;
  readonly folder: string;
  readonly simulation: Simulation;
  player: PlayerKind = 'hand';
  readonly #services: Services;
  /** What the user agreed to. It is for this simulation and this run of the console alone. */
  readonly #live = new Map<string, LiveTarget>();

  constructor(id: number, folder: string, timeline: Timeline, services: Services) {
    this.id = id;
    this.folder = folder;
    this.#services = services;
    this.simulation = new Simulation(
      timeline,
      { answers: this.#answers() },
      {
        onChange: () => services.emit('simulation.changed', { id }),
        onText: (text) => services.emit('simulation.streamed', { id, text }),
      },
    );
  }

  /** Takes up the saved contract and the settings as they are now. Each action starts with this. */
  async prepare(): Promise<Simulation> {
    const { sources } = await (await this.follow()).saved();
    const models = this.#services.use(modelService);
    const player =
      this.player === 'model'
        ? {
            model: await models.connect(),
            maxSteps: models.settings().maxSteps,
            readSource: sourceReader(sources),
          }
        : undefined;
    this.simulation.surroundings = { answers: this.#answers(), player };
    return this.simulation;
  }

  async follow(): Promise<Workspace> {
    const workspace = await this.#workspace();
    this.simulation.timeline.contract = (await workspace.saved()).contract;
    return workspace;
  }

  choices(): AnswerSetup['choices'] {
    return this.#answers().choices;
  }

  /** `agreed` is what the user was shown, where the source is the live host. */
  choose(name: string, choice: AnswerChoice, agreed: LiveTarget | undefined): void {
    const isLive = choice.source === 'live';
    if (isLive && !agreed && !this.#live.has(name))
      throw new UserError('Live calls need your agreement to the host and the end user.');
    const { dataFolder } = this.#services.options;
    const { answers } = readSettings(dataFolder);
    const kept = new Map(answers[this.folder]);
    kept.set(name, isLive ? { ...choice, source: kept.get(name)?.source ?? 'mock' } : choice);
    changeSettings(dataFolder, { answers: { ...answers, [this.folder]: [...kept] } });
    if (!isLive) this.#live.delete(name);
    else if (agreed) this.#live.set(name, agreed);
    this.simulation.surroundings.answers = this.#answers();
    this.#services.emit('simulation.configured', {});
  }

  /** The host's settings may name another end user than the conversation does. */
  async host(): Promise<Host & LiveTarget> {
    await this.#workspace();
    const host = await this.#services.use(hostService).current();
    const { endUser = '' } = this.simulation.timeline.conversation.context;
    return { ...host, endUser: host.endUser || endUser };
  }

  #answers(): AnswerSetup {
    const { answers, seed } = readSettings(this.#services.options.dataFolder);
    const choices = new Map<string, AnswerChoice>(answers[this.folder]);
    for (const [name, choice] of choices)
      if (this.#live.has(name)) choices.set(name, { ...choice, source: 'live' });
    return {
      choices,
      seed,
      sandbox: this.#services.use(sandboxService),
      mocks: () => readMocks(readTextFile(this.folder, MOCKS_FILE).text),
      host: (name) => this.#agreedHost(name),
    };
  }

  async #agreedHost(name: string): Promise<Host & LiveTarget> {
    const host = await this.host();
    const agreed = this.#live.get(name);
    if (agreed?.url === host.url && agreed.endUser === host.endUser) return host;
    this.#live.delete(name);
    this.#services.emit('simulation.configured', {});
    throw new UserError(
      'Nothing was sent: the host or the end user has changed. Choose the live host again.',
    );
  }

  async #workspace(): Promise<Workspace> {
    const workspace = await this.#services.use(projectService).require();
    if (workspace.folder === this.folder) return workspace;
    throw new UserError(`This simulation belongs to ${this.folder}. Open that project to go on.`);
  }
}
