import { useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';
import type { SourceLocation } from '../../app/contract/location.ts';
import type { SessionFilter } from '../../app/store/session.ts';
import { setPreference, usePreference } from '../ui/index.ts';

/** A screen's id is the name of its folder. */
export function showScreen(id: string): void {
  setPreference('screen', id);
}

export function useShownScreen(): string {
  return usePreference('screen', 'sessions')[0];
}

export interface Destination<Request> {
  /** Shows the screen and hands it the request, at once or when it has loaded. */
  open: (request: Request) => void;
  /** For the one component of that screen that acts on requests. */
  useRequests: (handle: (request: Request) => void) => void;
}

export function defineDestination<Request>(screenId: string): Destination<Request> {
  const useWaiting = create<{ waiting?: { request: Request } }>(() => ({}));

  function open(request: Request): void {
    useWaiting.setState({ waiting: { request } });
    showScreen(screenId);
  }

  function useRequests(handle: (request: Request) => void): void {
    const { waiting } = useWaiting();
    const onRequest = useEffectEvent(handle);
    useEffect(() => {
      if (!waiting) return;
      useWaiting.setState({ waiting: undefined });
      onRequest(waiting.request);
    }, [waiting]);
  }

  return { open, useRequests };
}

export const { open: openSource, useRequests: useSourceRequests } =
  defineDestination<SourceLocation>('contracts');

const sessionDestination = defineDestination<{ id: number; event?: number }>('sessions');
export const useSessionRequests = sessionDestination.useRequests;

/** Without `event`, the session opens on its first fault. */
export function openSession(id: number, event?: number): void {
  sessionDestination.open({ id, event });
}

/** Lists the sessions that match, and opens the first. */
export const { open: openSessions, useRequests: useFilterRequests } =
  defineDestination<SessionFilter>('sessions');
