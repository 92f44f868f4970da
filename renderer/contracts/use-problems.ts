import type { UseQueryResult } from '@tanstack/react-query';
import type { Diagnostic } from '../../app/contract/diagnostic.ts';
import { useCall } from '../api/hooks.ts';
import type { Events } from '../api/client.ts';

/** The events after which the contract with unsaved edits may differ. */
export const ON_EDIT: { refreshOn: (keyof Events)[] } = {
  refreshOn: ['project.changed', 'project.edited'],
};

export const ON_PAUSE: typeof ON_EDIT = { refreshOn: ['project.changed', 'project.editsPaused'] };

export function useProblems(): UseQueryResult<Diagnostic[]> {
  return useCall('editor.problems', {}, ON_EDIT);
}
