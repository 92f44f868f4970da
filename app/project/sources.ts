import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import {
  folderSources as javaSources,
  isSourceFile,
  listSourceFiles,
} from '../java/source-files.ts';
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
  const java = javaSources(root);
  // The listing follows no links, so its files need no second look at where they lie.
  const listed = new Set(java.paths);
  return {
    paths: [...listed, ...settingsPath(root)],
    read: (path) => (listed.has(path) ? java.read(path) : readText(root, path)),
  };
}

export function listProjectFiles(root: string): string[] {
  return [...listSourceFiles(root), ...settingsPath(root)];
}

function settingsPath(root: string): string[] {
  return lstatSync(join(root, SETTINGS_FILE), { throwIfNoEntry: false }) ? [SETTINGS_FILE] : [];
}

export function isProjectFile(path: string): boolean {
  return path === SETTINGS_FILE || isSourceFile(path);
}
