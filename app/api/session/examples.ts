import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Database } from '../../store/database.ts';
import { SessionImport } from '../../store/import.ts';
import type { SessionTarget } from '../../store/save.ts';
import { readSetting, writeSetting } from '../../store/settings.ts';

/** Once only, so that an example that was deleted stays deleted. */
export async function importExamples(
  store: Database,
  target: SessionTarget,
  exampleFolder: string,
): Promise<void> {
  if (readSetting(store, 'hasExamples')) return;
  const { readConversationFile } = await import('../../conversation/read.ts');
  const folder = join(exampleFolder, 'conversations');
  const examples = new SessionImport(store, target);
  // The list shows the newest first, and the examples are best read in the order of their names.
  for (const name of readdirSync(folder).toSorted().toReversed()) {
    const file = join(folder, name);
    for await (const item of readConversationFile(file)) {
      if ('conversation' in item) examples.add(item.conversation, file, 'example');
    }
  }
  examples.flush();
  writeSetting(store, 'hasExamples', 'true');
}
