import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import type { OpenedSession } from '../../app/store/open.ts';
import { useCall } from '../api/hooks.ts';
import type { Target } from './target.ts';

interface Opening {
  /** The last session stays on show until the target's has come. */
  opened: OpenedSession | null | undefined;
  /** False while only the beginning of a long session is there. */
  isWhole: boolean;
  whole: UseQueryResult<OpenedSession | null>;
}

export function useOpenedSession(
  target: Target | null | undefined,
  contract: 'current' | 'original',
): Opening {
  // Asked for first, since the console answers in turn.
  const beginning = useCall(
    'session.beginning',
    target ? { id: target.id, event: target.event } : undefined,
  );
  const whole = useCall('session.get', target ? { id: target.id, contract } : undefined, {
    refreshOn: ['project.changed', 'session.changed'],
    keepPrevious: true,
  });
  const isAwaited = whole.isFetching && whole.data?.session.id !== target?.id;
  const fresh = contract === 'current' && !beginning.isFetching ? beginning.data : undefined;
  // A beginning on show is kept too, or the whole session that it replaced would come back.
  const [kept, setKept] = useState<OpenedSession>();
  const early = isAwaited ? (fresh ?? kept) : undefined;
  if (early !== kept) setKept(early);
  return { opened: early ?? whole.data, isWhole: !early, whole };
}
