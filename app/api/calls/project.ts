import { z } from 'zod';
import { defineCall } from '../call.ts';

export const projectCalls = {
  'project.exampleFolder': defineCall(
    z.object({}),
    (_input, { options }): string => options.exampleFolder,
  ),
};

export interface ProjectEvents {
  /** Another folder is open, or the saved contract has changed. */
  'project.changed': { folder: string };
}
