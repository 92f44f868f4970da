import type { Change } from '../../export/diff/change.ts';
import { diffContracts } from '../../export/diff/diff-contracts.ts';
import { findCommit, revisionSources } from '../../export/git/revision.ts';
import { readProject } from '../../project/project.ts';
import type { Project } from '../../project/project.ts';
import { projectService } from '../project/service.ts';
import type { Service, Services } from '../services.ts';

export type HeadChanges =
  | {
      commit: string;
      changes: Change[];
      /** One side has a file that could not be read. */ isPartial: boolean;
    }
  /** Why there is no HEAD to compare with. */
  | { cause: string };

/** Each save compares again, while HEAD seldom moves. */
const lastHead: Service<{ key?: string; project?: Promise<Project> }> = { create: () => ({}) };

export async function changesSinceHead(services: Services): Promise<HeadChanges> {
  const workspace = await services.use(projectService).require();
  const found = findCommit(workspace.folder, 'HEAD');
  if ('cause' in found) return found;

  const last = services.use(lastHead);
  const key = `${found.commit} ${workspace.folder}`;
  if (last.key !== key || !last.project) {
    last.project = readProject(revisionSources(workspace.folder, found.commit));
    last.key = key;
  }
  const [before, after] = await Promise.all([last.project, workspace.saved()]);
  return {
    commit: found.commit,
    changes: diffContracts(before.contract, after.contract),
    isPartial: [...before.diagnostics, ...after.diagnostics].some(
      ({ severity }) => severity === 'error',
    ),
  };
}
