import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { parseRounded } from '../json/parse.ts';
import { explainFileErrors } from './file-error.ts';

const FILE_NAME = 'recent-projects.json';
const MAX_RECENT = 10;

/** The folders that were open, the latest first. */
export function readRecentFolders(dataFolder: string): string[] {
  const file = join(dataFolder, FILE_NAME);
  const stored = existsSync(file) ? parseRounded(readFileSync(file, 'utf8')) : undefined;
  return Array.isArray(stored) ? stored.filter((folder) => typeof folder === 'string') : [];
}

export function rememberFolder(dataFolder: string, folder: string): void {
  const folders = [...new Set([folder, ...readRecentFolders(dataFolder)])].slice(0, MAX_RECENT);
  explainFileErrors(`Recent projects cannot be kept in ${dataFolder}`, () =>
    writeFileSync(join(dataFolder, FILE_NAME), JSON.stringify(folders), { timeout: 0 }),
  );
}
