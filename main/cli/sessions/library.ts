import { loadProject } from '../../../app/project/load.ts';
import { dataFolder } from '../../../app/store/data-folder.ts';
import type { Database } from '../../../app/store/database.ts';
import { eraseSettledSecrets } from '../../../app/store/late-secrets.ts';
import { followContract, judgeAllStaleSessions } from '../../../app/store/refresh.ts';
import { secretDoubtOf } from '../../../app/store/secret-doubt.ts';
import { openStore } from '../../../app/store/store.ts';
import { readSummary } from '../../../app/store/summaries.ts';
import { UserError } from '../../../app/user-error.ts';

export interface FormatOptions {
  format: 'text' | 'json';
}

export async function withStore(work: (store: Database) => void | Promise<void>): Promise<void> {
  const store = openStore(dataFolder());
  try {
    await work(store);
  } finally {
    store.close();
  }
}

/** Brings verdicts up to date with the projects' files, which may have changed while no console was open. */
export async function catchUp(store: Database, folders: Iterable<string>): Promise<void> {
  for (const folder of folders) {
    const project = await loadProject({ folder }).catch((error: unknown) => {
      // The sessions of a folder that is gone keep their last contract.
      if (!(error instanceof UserError)) throw error;
    });
    if (!project) continue;
    followContract(store, folder, project.contract, secretDoubtOf(project));
    eraseSettledSecrets(store, folder);
  }
  judgeAllStaleSessions(store);
}

export function projectsOf(store: Database, ids: number[]): Set<string> {
  return new Set(ids.flatMap((id) => readSummary(store, id).project ?? []));
}

export function print({ format }: FormatOptions, value: unknown, lines: () => string[]): void {
  console.log(format === 'json' ? JSON.stringify(value, null, 2) : lines().join('\n'));
}
