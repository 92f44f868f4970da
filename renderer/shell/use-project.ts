import type { CallOutput } from '../../app/api/table.ts';
import { useCall } from '../api/hooks.ts';

/** Undefined until the console has answered. */
export function useProjectState(): CallOutput<'project.current'> | undefined {
  return useCall('project.current', {}, { refreshOn: ['project.changed'] }).data;
}
