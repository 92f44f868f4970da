import { z } from 'zod';
import { draftSchema } from '../../project/drafts.ts';
import type { Workspace } from '../../project/workspace.ts';
import { UserError } from '../../user-error.ts';
import { defineCall } from '../call.ts';
import { projectService } from '../project/service.ts';
import type { Services } from '../services.ts';

/** A change names its project, since another window may have opened a different one. */
const inProject = z.object({ folder: z.string(), path: z.string().min(1) });
const change = inProject.extend(draftSchema.shape);

async function workspaceAt(folder: string, services: Services): Promise<Workspace> {
  const workspace = await services.use(projectService).require();
  if (workspace.folder !== folder) throw new UserError(`${folder} is no longer the open project.`);
  return workspace;
}

export const editorCalls = {
  'editor.open': defineCall(inProject, async ({ folder, path }, services) =>
    (await workspaceAt(folder, services)).open(path),
  ),

  'editor.edit': defineCall(change, async ({ folder, ...draft }, services) =>
    (await workspaceAt(folder, services)).edit(draft),
  ),

  'editor.discard': defineCall(inProject, async ({ folder, path }, services) =>
    (await workspaceAt(folder, services)).discard(path),
  ),

  'editor.save': defineCall(change, async ({ folder, ...draft }, services) =>
    (await workspaceAt(folder, services)).save(draft),
  ),
};

export interface EditorEvents {
  /** These files were added, changed or removed on disk. */
  'editor.filesChanged': { paths: string[] };
}
