import { useSyncExternalStore } from 'react';
import { usePreference } from './preferences.ts';

export type Theme = 'light' | 'dark';
export type ThemeChoice = Theme | 'system';

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');
const listeners = new Set<() => void>();

// `matches` changes before its event. An editor that read it early would take the page's old colours.
let systemTheme: Theme = systemIsDark.matches ? 'dark' : 'light';
systemIsDark.addEventListener('change', ({ matches }) => {
  systemTheme = matches ? 'dark' : 'light';
  for (const listener of listeners) listener();
});

function onSystemChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function useThemeChoice(): [ThemeChoice, (choice: ThemeChoice) => void] {
  return usePreference<ThemeChoice>('theme', 'system');
}

/** The theme in force, for what CSS cannot colour. */
export function useTheme(): Theme {
  const [choice] = useThemeChoice();
  const system = useSyncExternalStore(onSystemChange, () => systemTheme);
  return choice === 'system' ? system : choice;
}
