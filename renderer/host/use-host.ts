import { create } from 'zustand';
import type { CallOutput } from '../../app/api/table.ts';
import { useCall } from '../api/hooks.ts';

export type Settings = CallOutput<'host.settings'>;

export const ON_HOST_CHANGE = {
  refreshOn: ['host.configured' as const, 'project.changed' as const],
};

export function useHostSettings(): ReturnType<typeof useCall<'host.settings'>> {
  return useCall('host.settings', {}, ON_HOST_CHANGE);
}

/** The status bar holds the one settings dialog, so that any screen or command can open it. */
export const useSettingsDialog = create(() => ({ isOpen: false }));

export function openHostSettings(): void {
  useSettingsDialog.setState({ isOpen: true });
}
