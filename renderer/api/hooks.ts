import { keepPreviousData, QueryClient, useMutation, useQuery } from '@tanstack/react-query';
import type { UseMutationResult, UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { CallInput, CallName, CallOutput } from '../../app/api/table.ts';
import { call, onEvent } from './client.ts';
import type { Events } from './client.ts';

/** Keyed by `[name, input]`. The console is local: it answers offline, and a retry changes nothing. */
export const queryClient: QueryClient = new QueryClient({
  defaultOptions: {
    queries: { networkMode: 'always', retry: false, refetchOnWindowFocus: false, gcTime: 60_000 },
    mutations: { networkMode: 'always' },
  },
});

onEvent('console.reset', () => void queryClient.invalidateQueries());

/** Runs again each `useCall` of that name. */
export async function refresh(name: CallName): Promise<void> {
  // Left alone, a first run that is still under way would pass for the fresh one.
  await queryClient.cancelQueries({ queryKey: [name] });
  await queryClient.invalidateQueries({ queryKey: [name] });
}

/** Fetches an answer that a `useCall` will want in its first render. A failure is left to that. */
export async function prefetch<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): Promise<void> {
  await queryClient.query(queryOf(name, input)).catch(() => undefined);
}

function queryOf<Name extends CallName>(
  name: Name,
  input: CallInput<Name>,
): { queryKey: unknown[]; queryFn: () => Promise<unknown> } {
  return { queryKey: [name, input], queryFn: async () => (await call(name, input)) ?? null };
}

interface CallOptions {
  /** The events after which the answer may differ. */
  refreshOn?: (keyof Events)[];
  /** Shows the last answer while the one for a new input is on its way. */
  keepPrevious?: boolean;
}

/** A call that reads. It waits while `input` is undefined; a call with no output gives null. */
export function useCall<Name extends CallName>(
  name: Name,
  input: CallInput<Name> | undefined,
  { refreshOn = [], keepPrevious = false }: CallOptions = {},
): UseQueryResult<Defined<CallOutput<Name>>> {
  const eventNames = refreshOn.join(' ');
  useEffect(() => {
    const names = eventNames.split(' ').filter(Boolean) as (keyof Events)[];
    const stops = names.map((event) => onEvent(event, () => refreshSoon(name)));
    return () => stops.forEach((stop) => stop());
  }, [name, eventNames]);

  return useQuery<unknown>(
    {
      ...queryOf(name, input as CallInput<Name>),
      enabled: input !== undefined,
      placeholderData: keepPrevious ? keepPreviousData : undefined,
    },
    queryClient,
  ) as UseQueryResult<Defined<CallOutput<Name>>>;
}

/** react-query takes undefined to mean that there is no answer yet. */
type Defined<Output> = Output extends undefined ? null : Output;

const awaitingRefresh = new Set<CallName>();

/** One event refreshes a call once, however many components use it. */
function refreshSoon(name: CallName): void {
  if (awaitingRefresh.has(name)) return;
  awaitingRefresh.add(name);
  queueMicrotask(() => {
    awaitingRefresh.delete(name);
    void refresh(name);
  });
}

interface ActionOptions<Name extends CallName> {
  /** The calls whose answers the action changes. */
  refreshes?: CallName[];
  onSuccess?: (output: CallOutput<Name>, input: CallInput<Name>) => void;
  onError?: (error: Error) => void;
}

/** A call that changes something, run by `mutate(input)`. */
export function useAction<Name extends CallName>(
  name: Name,
  { refreshes = [], onSuccess, onError }: ActionOptions<Name> = {},
): UseMutationResult<CallOutput<Name>, Error, CallInput<Name>> {
  return useMutation<CallOutput<Name>, Error, CallInput<Name>>(
    {
      mutationFn: (input) => call(name, input),
      onSuccess,
      onError,
      onSettled: () => refreshes.forEach(refreshSoon),
    },
    queryClient,
  );
}

export function useEvent<Name extends keyof Events>(
  name: Name,
  listener: (payload: Events[Name]) => void,
): void {
  const latest = useEffectEvent(listener);
  useEffect(() => onEvent(name, (payload) => latest(payload)), [name]);
}
