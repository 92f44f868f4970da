import { z } from 'zod';
import { defineCall } from '../call.ts';
import { projectService } from '../project/service.ts';

export const projectCalls = {
  'project.current': defineCall(z.object({}), (_input, services) =>
    services.use(projectService).status(),
  ),

  'project.open': defineCall(z.object({ folder: z.string().min(1) }), async (input, services) => {
    const projects = services.use(projectService);
    await projects.open(input.folder);
    return await projects.status();
  }),

  'project.openExample': defineCall(z.object({}), async (_input, services) => {
    const projects = services.use(projectService);
    await projects.openExample();
    return await projects.status();
  }),

  'project.contract': defineCall(
    z.object({ edited: z.boolean().optional() }),
    (input, services) => {
      const projects = services.use(projectService);
      return input.edited ? projects.editedContract() : projects.savedContract();
    },
  ),
};

export interface ProjectEvents {
  /** Another folder is open, or the saved contract has changed. */
  'project.changed': { folder: string };
  /** The unsaved edits have changed. */
  'project.edited': { folder: string };
  /** The typing has paused. Costly answers wait for this, so that they hold up no keystroke. */
  'project.editsPaused': { folder: string };
  /** Work in the background failed: watching the folder, or backing up unsaved edits. */
  'project.problem': { message: string };
}
