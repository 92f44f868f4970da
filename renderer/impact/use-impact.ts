import type { UseQueryResult } from '@tanstack/react-query';
import type { EditImpact } from '../../app/api/session/impact.ts';
import { useCall } from '../api/hooks.ts';

export function useImpact(): UseQueryResult<EditImpact> {
  return useCall(
    'impact.ofEdits',
    {},
    { refreshOn: ['project.editsPaused', 'project.changed', 'session.changed'] },
  );
}

export function changeCount({ counts }: EditImpact): number {
  return counts.breaks + counts.alters + counts.mends;
}

/** For the panel's tab. */
export function useImpactCount(): number {
  const { data } = useImpact();
  return data ? changeCount(data) : 0;
}
