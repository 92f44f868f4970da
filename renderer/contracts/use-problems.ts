import type { UseQueryResult } from '@tanstack/react-query';
import type { Diagnostic } from '../../app/contract/diagnostic.ts';
import { useCall } from '../api/hooks.ts';
import type { Events } from '../api/client.ts';

/** The events after which the contract with unsaved edits may differ. */
export const ON_EDIT: { refreshOn: (keyof Events)[] } = {
  refreshOn: ['project.changed', 'project.edited'],
};

export function useProblems(): UseQueryResult<Diagnostic[]> {
  return useCall('editor.problems', {}, ON_EDIT);
}
