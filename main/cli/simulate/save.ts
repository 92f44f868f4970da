import type { Contract } from '../../../app/contract/contract.ts';
import { dataFolder } from '../../../app/store/data-folder.ts';
import { saveSession } from '../../../app/store/save.ts';
import { openStore } from '../../../app/store/store.ts';
import type { Saver } from '../replay/save.ts';
import { sessionTarget } from '../session-target.ts';
import type { SimulateOptions } from './options.ts';

/** Unlike an import, two runs that came out alike are two sessions. */
export function startSaving(
  contract: Contract,
  folder: string | undefined,
  options: SimulateOptions,
): Saver {
  const store = openStore(dataFolder());
  const target = sessionTarget(contract, folder, options);
  return {
    add: (conversation, file) =>
      void saveSession(store, target, {
        conversation,
        origin: 'simulated',
        source: `${file}, played by ${options.model}`,
      }),
    finish: () => store.close(),
  };
}
