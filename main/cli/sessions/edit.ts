import {
  deleteSessions,
  labelSession,
  purgeSessions,
  restoreSessions,
} from '../../../app/store/edit.ts';
import type { SessionLabels } from '../../../app/store/edit.ts';
import { maskLateSecrets } from '../../../app/store/late-secrets.ts';
import { projectFolders } from '../../../app/store/projects.ts';
import { eraseReplacedText } from '../../../app/store/search-index.ts';
import { readSummary } from '../../../app/store/summaries.ts';
import { counted } from '../terminal.ts';
import { catchUp, print, withStore } from './library.ts';
import type { FormatOptions } from './library.ts';
import { sessionLines } from './text.ts';

export function label(id: number, labels: SessionLabels, options: FormatOptions): Promise<void> {
  return withStore((store) => {
    const session = labelSession(store, id, labels);
    print(options, session, () => sessionLines(session));
  });
}

export function tag(
  id: number,
  named: string[],
  options: FormatOptions & { remove?: boolean },
): Promise<void> {
  return withStore((store) => {
    const session = store.write(() => {
      const old = readSummary(store, id).tags;
      const tags = options.remove
        ? old.filter((name) => !named.includes(name))
        : [...old, ...named];
      return labelSession(store, id, { tags });
    });
    print(options, session, () => sessionLines(session));
  });
}

export function remove(ids: number[], options: FormatOptions): Promise<void> {
  return withStore((store) => {
    deleteSessions(store, ids);
    print(options, { deleted: ids }, () => [
      `Deleted ${counted(ids.length, 'session')}. To undo: toolclass sessions restore ${ids.join(' ')}`,
    ]);
  });
}

export function restore(ids: number[], options: FormatOptions): Promise<void> {
  return withStore((store) => {
    restoreSessions(store, ids);
    print(options, { restored: ids }, () => [`Restored ${counted(ids.length, 'session')}.`]);
  });
}

export function purge(options: FormatOptions): Promise<void> {
  return withStore(async (store) => {
    const erased = purgeSessions(store, 0);
    await catchUp(store, projectFolders(store));
    const masked = maskLateSecrets(store);
    eraseReplacedText(store);
    print(options, { erased, masked }, () => [
      `Erased ${counted(erased, 'deleted session')}, and secrets from ${counted(masked, 'other session')}.`,
    ]);
  });
}
