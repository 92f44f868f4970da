import type { Contract } from '../../../app/contract/contract.ts';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import { dataFolder } from '../../../app/store/data-folder.ts';
import { SessionImport } from '../../../app/store/import.ts';
import { openStore } from '../../../app/store/store.ts';
import { sessionTarget } from '../session-target.ts';
import { counted } from '../terminal.ts';
import type { ReplayOptions } from './options.ts';

export interface Saver {
  add(conversation: Conversation, file: string): void;
  finish(): void;
}

export function startSaving(
  contract: Contract,
  folder: string | undefined,
  options: ReplayOptions,
): Saver {
  const store = openStore(dataFolder());
  const sessions = new SessionImport(store, sessionTarget(contract, folder, options));
  return {
    add: (conversation, file) => sessions.add(conversation, file),
    finish() {
      sessions.flush();
      store.close();
      const known = sessions.ids.length - sessions.added;
      console.error(
        `Saved ${counted(sessions.added, 'session')}${known > 0 ? `; ${known} saved before` : ''}.`,
      );
    },
  };
}
