import type { CallOutput } from '../../app/api/table.ts';
import { useCall } from '../api/hooks.ts';

export type SimulationState = CallOutput<'simulation.get'>;
export type ChatFunction = CallOutput<'simulation.functions'>[number];
export type Settings = CallOutput<'simulation.settings'>;

export const ON_PROJECT_CHANGE = { refreshOn: ['project.changed' as const] };

export function useFunctions(id: number): ChatFunction[] {
  const refreshOn = ['project.changed' as const, 'simulation.configured' as const];
  return useCall('simulation.functions', { id }, { refreshOn }).data ?? [];
}

export function useSettings(): Settings | undefined {
  return useCall('simulation.settings', {}, { refreshOn: ['simulation.configured'] }).data;
}
