import { measureImpact } from '../../store/impact.ts';
import type { Impact } from '../../store/impact.ts';
import { projectService } from '../project/service.ts';
import type { Service, Services } from '../services.ts';
import { storeService } from './service.ts';

export interface EditImpact extends Impact {
  hasEdits: boolean;
  /** The edited files have errors that the saved ones lack, so the contract may be incomplete. */
  isBroken: boolean;
}

/** Measures the unsaved edits, one measurement at a time. */
class ImpactMeter {
  readonly #services: Services;
  #running?: { controller: AbortController; result: Promise<EditImpact> };

  constructor(services: Services) {
    this.#services = services;
  }

  /** Each keystroke asks again, so a new request ends the earlier one and answers for it too. */
  latest(): Promise<EditImpact> {
    this.#running?.controller.abort();
    const controller = new AbortController();
    const result = this.#measure(controller.signal).catch((error: unknown) => {
      if (this.#running && controller.signal.aborted) return this.#running.result;
      throw error;
    });
    this.#running = { controller, result };
    return result;
  }

  async #measure(signal: AbortSignal): Promise<EditImpact> {
    const workspace = await this.#services.use(projectService).require();
    const [saved, edited] = await Promise.all([workspace.saved(), workspace.edited()]);
    const edit = { project: workspace.folder, saved: saved.contract, edited: edited.contract };
    const impact = await this.#services
      .use(storeService)
      .read((store) => measureImpact(store, edit, signal));
    const errorsOf = ({ diagnostics }: typeof saved): number =>
      diagnostics.filter(({ severity }) => severity === 'error').length;
    return { ...impact, hasEdits: saved !== edited, isBroken: errorsOf(edited) > errorsOf(saved) };
  }
}

export const impactService: Service<ImpactMeter> = {
  create: (services) => new ImpactMeter(services),
};
