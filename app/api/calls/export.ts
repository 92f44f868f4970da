import { z } from 'zod';
import { exportProject } from '../../export/export-project.ts';
import { TARGET_NAMES, TARGETS } from '../../export/targets.ts';
import { defineCall } from '../call.ts';
import { changesSinceHead } from '../export/head.ts';
import { projectService } from '../project/service.ts';

export const exportCalls = {
  'export.targets': defineCall(z.object({}), () =>
    TARGET_NAMES.map((id) => ({ id, ...TARGETS[id] })),
  ),

  /** Of the saved files. The manifest runs the repository's git filters, so ask for it only when the user does. */
  'export.build': defineCall(
    z.object({ target: z.enum(TARGET_NAMES) }),
    async ({ target }, services) => {
      const workspace = await services.use(projectService).require();
      return await exportProject(await workspace.saved(), target, { folder: workspace.folder });
    },
  ),

  'export.changes': defineCall(z.object({}), (_input, services) => changesSinceHead(services)),

  'export.unsavedPaths': defineCall(
    z.object({}),
    async (_input, services) => (await services.use(projectService).require()).unsavedPaths,
  ),
};

export type ExportEvents = Record<never, never>;
