import type { CallOutput } from '../../app/api/table.ts';
import { useCall } from '../api/hooks.ts';

/** Null while the sandbox is not being served. */
export function useServer(): CallOutput<'sandbox.server'> | undefined {
  return useCall('sandbox.server', {}, { refreshOn: ['sandbox.changed'] }).data;
}
