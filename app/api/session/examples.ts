import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../../store/database.ts';
import { SessionImport } from '../../store/import.ts';
import { moveSessions } from '../../store/projects.ts';
import type { SessionTarget } from '../../store/save.ts';
import { readSetting, writeSetting } from '../../store/settings.ts';

/** Imports once only, so that an example that was deleted stays deleted. */
export async function ensureExamples(
  store: Database,
  target: SessionTarget & { project: string },
  exampleFolder: string,
): Promise<void> {
  const earlier = readSetting(store, 'exampleProject');
  if (earlier === target.project) return;
  if (earlier === undefined)
    await importFolder(store, target, join(exampleFolder, 'conversations'));
  // The example lies in the data folder, and has moved with it.
  else moveSessions(store, earlier, target.project);
  writeSetting(store, 'exampleProject', target.project);
}

async function importFolder(store: Database, target: SessionTarget, folder: string): Promise<void> {
  const { readConversationFile } = await import('../../conversation/read.ts');
  const examples = new SessionImport(store, target);
  // The list shows the newest first, and the examples are best read in the order of their names.
  for (const name of readdirSync(folder).toSorted().toReversed()) {
    for await (const item of readConversationFile(join(folder, name))) {
      if ('conversation' in item) examples.add(item.conversation, name, 'example');
    }
  }
  examples.flush();
}
