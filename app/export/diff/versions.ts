import { statSync } from 'node:fs';
import { loadProject } from '../../project/load.ts';
import { realFolder } from '../../project/paths.ts';
import { readProject } from '../../project/project.ts';
import type { Project } from '../../project/project.ts';
import { UserError } from '../../user-error.ts';
import { findCommit, revisionSources } from '../git/revision.ts';

export function isFolder(name: string): boolean {
  return statSync(name, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

/** Reads a folder, a tool list, or else `projectFolder` as it was in a git revision. */
export async function loadVersion(name: string, projectFolder: string): Promise<Project> {
  const stats = statSync(name, { throwIfNoEntry: false });
  if (stats)
    return await loadProject(stats.isDirectory() ? { folder: name } : { toolFiles: [name] });
  const folder = realFolder(projectFolder);
  const found = findCommit(folder, name);
  if ('cause' in found)
    throw new UserError(`${name} is not a folder or a file, nor a git revision: ${found.cause}.`);
  return await readProject(revisionSources(folder, found.commit));
}
