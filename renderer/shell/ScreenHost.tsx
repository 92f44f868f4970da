import { useQuery } from '@tanstack/react-query';
import { VisuallyHidden } from 'radix-ui';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { queryClient } from '../api/hooks.ts';
import { LoadingState } from '../ui/index.ts';
import styles from './App.module.css';
import { IsShownContext } from './command.ts';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import type { Screen } from './registry.ts';

/** Loads a screen when it is first shown, and then keeps it alive. */
export function ScreenHost({ screen, isShown }: { screen: Screen; isShown: boolean }): ReactNode {
  const [wasShown, setWasShown] = useState(isShown);
  if (isShown && !wasShown) setWasShown(true);

  // The screen that was left has lost the focus; coming back resumes where the user was.
  const lastFocused = useRef<HTMLElement>(null);
  useEffect(() => {
    const isInTopBar = document.activeElement?.closest('[data-top-bar]');
    if (isShown && !isInTopBar) lastFocused.current?.focus({ preventScroll: true });
  }, [isShown]);

  if (!wasShown) return null;
  return (
    <div
      className={styles.screen}
      inert={!isShown}
      onFocus={({ currentTarget, target }) => {
        if (currentTarget.contains(target)) lastFocused.current = target;
      }}
    >
      <VisuallyHidden.Root asChild>
        <h1>{screen.title}</h1>
      </VisuallyHidden.Root>
      <IsShownContext value={isShown}>
        <ErrorBoundary name={`The ${screen.title} screen`}>
          <LoadedScreen screen={screen} />
        </ErrorBoundary>
      </IsShownContext>
    </div>
  );
}

/** Not `lazy`, since React keeps a Suspense fallback on show for 300 ms however soon the code comes. */
function LoadedScreen({ screen: { id, code } }: { screen: Screen }): ReactNode {
  const query = {
    queryKey: ['screen', id],
    queryFn: () => (typeof code === 'function' ? code() : code),
    initialData: typeof code === 'function' ? undefined : code,
    staleTime: 'static',
    throwOnError: true,
  } as const;
  const { data } = useQuery(query, queryClient);
  return data ? <data.default /> : <LoadingState />;
}
