import type { LucideIcon } from 'lucide-react';
import { createContext, useContext, useEffect, useEffectEvent } from 'react';
import { create } from 'zustand';

/** One declaration feeds the palette, the keyboard and the desktop menu. */
export interface Command {
  /** `area.verb`. */
  id: string;
  title: string;
  /** Such as `Mod+S`, `Shift+F8` or `J`. A plain character does not fire while the user types. */
  shortcut?: string;
  menu?: 'File' | 'View' | 'Go' | 'Help';
  /** Without it, the command works only while a component handles it through `useCommand`. */
  run?: () => unknown;
}

/** What a screen's `commands.ts` exports as `screen`, so that the screen itself can load late. */
export interface ScreenInfo {
  title: string;
  icon: LucideIcon;
  /** Its place in the navigation. */
  order: number;
}

/** False within a screen that is kept alive behind the one on show. */
export const IsShownContext = createContext(true);

export const useHandlers = create<Record<string, (() => unknown) | undefined>>(() => ({}));

/** Handles a declared command for as long as the calling component's screen is on show. */
export function useCommand(id: string, run: () => unknown, isEnabled: boolean = true): void {
  const isShown = useContext(IsShownContext);
  const onRun = useEffectEvent(run);
  useEffect(() => {
    if (!isShown || !isEnabled) return undefined;
    useHandlers.setState({ [id]: () => onRun() });
    return () => useHandlers.setState({ [id]: undefined });
  }, [id, isShown, isEnabled]);
}
