import { Tooltip } from 'radix-ui';
import { useEffect, useLayoutEffect } from 'react';
import type { ReactNode } from 'react';
import { setNativeTheme } from '../api/shell.ts';
import { useTheme, useThemeChoice } from '../ui/theme.ts';
import { Toasts } from '../ui/Toast.tsx';
import styles from './App.module.css';
import { ErrorBoundary } from './ErrorBoundary.tsx';
import { listenForCommands } from './listen-for-commands.ts';
import { useShownScreen } from './navigation.ts';
import { screens } from './registry.ts';
import { ScreenHost } from './ScreenHost.tsx';
import { StatusBar } from './StatusBar.tsx';
import { TopBar } from './TopBar.tsx';

export function App(): ReactNode {
  const theme = useTheme();
  useLayoutEffect(() => document.documentElement.setAttribute('data-theme', theme), [theme]);
  const [themeChoice] = useThemeChoice();
  useEffect(() => setNativeTheme(themeChoice), [themeChoice]);
  useEffect(() => listenForCommands(), []);

  const shownId = useShownScreen();
  const shown = screens.find(({ id }) => id === shownId) ?? screens[0];

  return (
    <Tooltip.Provider delayDuration={400} disableHoverableContent>
      <ErrorBoundary name="The console">
        <div className={styles.app}>
          <TopBar shown={shown} />
          <main className={styles.main}>
            {screens.map((screen) => (
              <ScreenHost key={screen.id} screen={screen} isShown={screen === shown} />
            ))}
          </main>
          <StatusBar />
        </div>
      </ErrorBoundary>
      <Toasts />
    </Tooltip.Provider>
  );
}
