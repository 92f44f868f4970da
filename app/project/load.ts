import { readFileSync } from 'node:fs';
import type { Contract } from '../contract/contract.ts';
import { readToolList } from '../schema/tool-list.ts';
import { explainFileErrors } from './file-error.ts';
import { realFolder } from './paths.ts';
import { readProject } from './project.ts';
import type { Project } from './project.ts';
import { folderSources, NO_SOURCES } from './sources.ts';

export interface LoadOptions {
  folder?: string;
  /** Tool lists that the user named, so they may lie anywhere. */
  toolFiles?: string[];
  /** Names with commas between them. */
  profileTools?: string;
}

/** Reads a project once, for a command. What the options name must be sound, or this throws `UserError`. */
export async function loadProject({
  folder,
  toolFiles,
  profileTools,
}: LoadOptions): Promise<Project> {
  const sources = folder === undefined ? NO_SOURCES : folderSources(realFolder(folder));
  return await readProject(sources, {
    lists: [...new Set(toolFiles)].map(readToolFile),
    profileTools: profileTools?.split(/[\s,]+/).filter(Boolean),
  });
}

function readToolFile(path: string): Contract {
  const bytes = explainFileErrors(`Cannot read the tool list ${path}`, () => readFileSync(path));
  return readToolList(new TextDecoder().decode(bytes), path);
}
