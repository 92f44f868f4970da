import { useSyncExternalStore } from 'react';
import { usePreference } from './preferences.ts';

export type Theme = 'light' | 'dark';
export type ThemeChoice = Theme | 'system';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

function onSystemChange(listener: () => void): () => void {
  systemIsDark.addEventListener('change', listener);
  return () => systemIsDark.removeEventListener('change', listener);
}

export function useThemeChoice(): [ThemeChoice, (choice: ThemeChoice) => void] {
  return usePreference<ThemeChoice>('theme', 'system');
}

/** The theme in force, for what CSS cannot colour. */
export function useTheme(): Theme {
  const [choice] = useThemeChoice();
  const system = useSyncExternalStore(onSystemChange, () =>
    systemIsDark.matches ? 'dark' : 'light',
  );
  return choice === 'system' ? system : choice;
}
