import { glob } from 'tinyglobby';
import { isConversationPath } from './file-names.ts';
import { join } from 'node:path';

/** The files under a folder that may hold conversations, sorted. */
export async function listConversationFiles(folder: string): Promise<string[]> {
  const paths = await glob('**/*', {
    cwd: folder,
    ignore: ['**/node_modules'],
    followSymbolicLinks: false,
  });
  return paths
    .filter(isConversationPath)
    .sort()
    .map((path) => join(folder, path));
}

export async function listMatchingFiles(pattern: string): Promise<string[]> {
  return (await glob(pattern.replaceAll('\\', '/'), { expandDirectories: false })).toSorted();
}
