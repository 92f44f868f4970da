import type { Conversation, OpeningContext } from '../../conversation/conversation.ts';
import { forkAt } from '../../simulation/fork.ts';
import type { Change } from '../../simulation/fork.ts';
import { Timeline } from '../../simulation/timeline.ts';
import type { EventLog } from '../../simulation/timeline.ts';
import type { NewLiveSession } from '../../store/live-session.ts';
import type { OpenedSession } from '../../store/open.ts';
import { UserError } from '../../user-error.ts';
import { sandboxService } from '../profile/service.ts';
import { projectService } from '../project/service.ts';
import type { Service, Services } from '../services.ts';
import { storeService } from '../session/service.ts';
import type { Sessions } from '../session/service.ts';
import { modelService } from './models.ts';
import { OpenSimulation } from './open-simulation.ts';
import type { PlayerKind } from './open-simulation.ts';

/** The simulations that this run of the console has touched. Each is a session in the library. */
export class Simulations {
  readonly #services: Services;
  readonly #sessions: Sessions;
  readonly #open = new Map<number, Promise<OpenSimulation>>();

  constructor(services: Services) {
    this.#services = services;
    // Made first, so that they close last.
    this.#sessions = services.use(storeService);
    services.use(sandboxService);
  }

  start(context: OpeningContext, player: PlayerKind): Promise<OpenSimulation> {
    const conversation: Conversation = { id: 'simulation', kind: 'scenario', context, events: [] };
    const time = new Date().toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });
    return this.#create({ conversation, title: `Simulation, ${time}` }, player);
  }

  /** A fork of a simulation keeps its player and its secrets. Any other starts by hand, and so sends nothing. */
  async fork(id: number, event: number, change: Change): Promise<OpenSimulation> {
    const original = await this.stored(id);
    const parent = await this.#open.get(id);
    const fork = forkAt(original, event, change);
    const title = `Fork of ${original.session.title.replace(/^Fork of /, '')}`;
    const opened = await this.#create(
      { conversation: fork.opening, title, source: `Session ${id}, at event ${event}` },
      parent?.player ?? 'hand',
      new Map(parent?.simulation.timeline.secrets),
    );
    fork.playOn(await opened.prepare());
    return opened;
  }

  /** One that an earlier run left goes on from its stored events. */
  find(id: number): Promise<OpenSimulation> {
    const known = this.#open.get(id);
    if (known) return known;
    const resuming = this.#resume(id);
    this.#open.set(id, resuming);
    resuming.catch(() => this.#open.delete(id));
    return resuming;
  }

  /** Any session of the open project, or of none. */
  async stored(id: number): Promise<OpenedSession> {
    const { folder } = await this.#services.use(projectService).require();
    const opened = await this.#sessions.open(id);
    if (!opened) throw new UserError('That session is no longer in the library.');
    const { project } = opened.session;
    if (project !== null && project !== folder)
      throw new UserError(`This session belongs to ${project}. Open that project first.`);
    return opened;
  }

  async close(): Promise<void> {
    for (const outcome of await Promise.allSettled(this.#open.values())) {
      if (outcome.status === 'rejected') continue;
      outcome.value.simulation.stop();
      await outcome.value.simulation.settled();
    }
  }

  async #create(
    session: Omit<NewLiveSession, 'origin'>,
    player: PlayerKind,
    secrets?: Map<string, string>,
  ): Promise<OpenSimulation> {
    // A missing key should not leave an empty session behind.
    if (player === 'model') await this.#services.use(modelService).connect();
    const opened = await this.#attach(
      { ...session, origin: 'simulated' },
      session.conversation,
      secrets,
    );
    opened.player = player;
    this.#open.set(opened.id, Promise.resolve(opened));
    return opened;
  }

  async #resume(id: number): Promise<OpenSimulation> {
    const { session, conversation } = await this.stored(id);
    if (session.origin !== 'simulated' || session.project === null)
      throw new UserError(
        'Only a simulation of this project can go on. Fork this session instead.',
      );
    return await this.#attach(id, conversation);
  }

  async #attach(
    session: NewLiveSession | number,
    conversation: Conversation,
    secrets = new Map<string, string>(),
  ): Promise<OpenSimulation> {
    const workspace = await this.#services.use(projectService).require();
    const { contract } = await workspace.saved();
    const live = await this.#sessions.startLive(session, secrets);
    const log: EventLog = {
      append: (event) => live.append(event),
      amend: (index, event) => live.amend(index, event),
      replace: (masked) => {
        live.replace(masked);
        this.#services.use(sandboxService).maskSecrets(secrets);
      },
    };
    const timeline = new Timeline(contract, conversation, { log, secrets });
    return new OpenSimulation(live.id, workspace.folder, timeline, this.#services);
  }
}

export const simulationService: Service<Simulations> = {
  create: (services) => new Simulations(services),
  close: (simulations) => simulations.close(),
};
