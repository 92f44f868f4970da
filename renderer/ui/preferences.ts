import { useCallback } from 'react';
import { create } from 'zustand';

/** What the console remembers between runs. The shell fills it before the first render and saves each change. */
export const usePreferences = create<Record<string, unknown>>(() => ({}));

export function getPreference<Value>(key: string): Value | undefined {
  return usePreferences.getState()[key] as Value | undefined;
}

export function setPreference(key: string, value: unknown): void {
  usePreferences.setState({ [key]: value });
}

/** As `useState`, but remembered. The value must be JSON, and is stored in the clear: no secrets. */
export function usePreference<Value>(
  key: string,
  fallback: Value,
): [Value, (value: Value) => void] {
  const value = usePreferences((preferences) => preferences[key] as Value | undefined);
  const setValue = useCallback((next: Value) => setPreference(key, next), [key]);
  return [value ?? fallback, setValue];
}
