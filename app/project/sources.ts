import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { UserError } from '../user-error.ts';
import { readText } from './disk.ts';
import { SETTINGS_FILE } from './settings/file.ts';

/** A project's files: a folder, a folder with unsaved edits, or a git revision. */
export interface ProjectSources {
  /** The files that count by their name and place. */
  paths: string[];
  /** Also reads a file that the settings name. Throws `UserError`. */
  read: (path: string) => string;
}

export const NO_SOURCES: ProjectSources = {
  paths: [],
  read(path) {
    throw new UserError(`Cannot read ${path}: no project was named.`);
  },
};

export function folderSources(root: string): ProjectSources {
  return { paths: listProjectFiles(root), read: (path) => readText(root, path) };
}

export function listProjectFiles(root: string): string[] {
  const hasSettings = lstatSync(join(root, SETTINGS_FILE), { throwIfNoEntry: false });
  return hasSettings ? [SETTINGS_FILE] : [];
}

export function isProjectFile(path: string): boolean {
  return path === SETTINGS_FILE;
}

export function isSkippedFolder(path: string): boolean {
  return path !== '';
}
