import { UserError } from '../../user-error.ts';
import type { Service, Services } from '../services.ts';
import { storeService } from '../session/service.ts';
import type { Sessions } from '../session/service.ts';
import { ImportJob } from './job.ts';

/** One import at a time: a new one ends the last, which a closed tab may have left behind. */
export class Imports {
  readonly #services: Services;
  readonly #sessions: Sessions;
  #latest: { id: number; job: ImportJob } | undefined;

  constructor(services: Services) {
    this.#services = services;
    this.#sessions = services.use(storeService);
  }

  async start(): Promise<number> {
    const sessions = await this.#sessions.startImport();
    const previous = this.#latest;
    const id = (previous?.id ?? 0) + 1;
    const job = new ImportJob(sessions, (conversations) =>
      this.#services.emit('import.progress', { id, conversations }),
    );
    this.#latest = { id, job };
    await previous?.job.end();
    return id;
  }

  job(id: number): ImportJob {
    if (this.#latest?.id !== id)
      throw new UserError('This import was interrupted; start it again.');
    return this.#latest.job;
  }

  async close(): Promise<void> {
    await this.#latest?.job.end();
  }
}

export const importService: Service<Imports> = {
  create: (services) => new Imports(services),
  close: (imports) => imports.close(),
};
