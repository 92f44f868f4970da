import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { readConversationFile, readConversations } from '../../app/conversation/read.ts';
import type { ReadItem } from '../../app/conversation/read.ts';

/** Reads what a command was given: files, folders, globs, and `-` for standard input. */
export async function* readRecordings(names: string[]): AsyncGenerator<ReadItem> {
  const read = new Set<string>();
  for (const name of names) {
    const files = await filesNamed(name);
    if (files.length === 0) yield { problem: { file: name, cause: 'It matches no recording.' } };
    for (const file of files) {
      if (read.has(resolve(file))) continue;
      read.add(resolve(file));
      yield* file === '-' ? readConversations(process.stdin, 'stdin') : readConversationFile(file);
    }
  }
}

async function filesNamed(name: string): Promise<string[]> {
  const stats = statSync(name, { throwIfNoEntry: false });
  if (stats ? !stats.isDirectory() : !/[*?[{]/.test(name)) return [name];
  const { listConversationFiles, listMatchingFiles } =
    await import('../../app/conversation/files.ts');
  return await (stats ? listConversationFiles(name) : listMatchingFiles(name));
}
