import { useState } from 'react';
import type { ListedSession, SessionFilter } from '../../app/store/session.ts';
import { useCall } from '../api/hooks.ts';
import { getPreference, setPreference } from '../ui/index.ts';

/** What the screen was asked to show. */
export interface Target {
  id: number;
  /** Without it, the session opens on its first fault. */
  event?: number;
  /** The search that found the event. */
  query?: string;
}

export function targetOf({ id, match }: ListedSession, { query }: SessionFilter): Target {
  return { id, event: match?.event, query };
}

interface TargetState {
  /** Undefined while it is being looked for, and null when there is nothing to show. */
  target: Target | null | undefined;
  /** A filter stands for the first session that it matches. */
  setTarget: (target: Target | SessionFilter) => void;
  /** Notes where the next start should resume. */
  remember: (target: Target) => void;
}

/** Starts where the user left this project, or else on its newest session. */
export function useTarget(folder: string): TargetState {
  const key = `session.${folder}`;
  const [wanted, setTarget] = useState<Target | SessionFilter>(
    () => getPreference<Target>(key) ?? {},
  );
  const { data, isError, isFetching } = useCall(
    'session.list',
    'id' in wanted ? undefined : { ...wanted, limit: 1 },
    { refreshOn: ['session.changed'] },
  );
  const first = isFetching ? undefined : data?.sessions[0];
  if (first && !('id' in wanted)) setTarget(targetOf(first, wanted));

  const lookedUp = isError || data?.total === 0 ? null : undefined;
  return {
    target: 'id' in wanted ? wanted : lookedUp,
    setTarget,
    remember: (target) => setPreference(key, target),
  };
}
