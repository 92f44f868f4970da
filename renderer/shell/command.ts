import type { LucideIcon } from 'lucide-react';
import { createContext, useContext, useEffect, useEffectEvent } from 'react';
import { toast, toastError } from '../ui/index.ts';
import { showScreen } from './navigation.ts';

/** One declaration feeds the palette, the keyboard and the desktop menu. */
export interface Command {
  /** `area.verb`. */
  id: string;
  title: string;
  /** Such as `Mod+S`, `Shift+F8` or `J`. A plain character does not fire while the user types. */
  shortcut?: string;
  /** Works too, but is not shown. */
  otherShortcut?: string;
  menu?: 'File' | 'View' | 'Go' | 'Help';
  /** Without it, the command works only while a component handles it through `useCommand`. */
  run?: () => unknown;
  /** The screen that handles it. From any other, the command goes there first. */
  screen?: string;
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

const handlers = new Map<string, () => unknown>();
/** The command that waits for its screen to show. */
let waiting: Command | undefined;

export function isAvailable(command: Command): boolean {
  return handlers.has(command.id) || command.run !== undefined || command.screen !== undefined;
}

export async function runCommand(command: Command): Promise<void> {
  const run = handlers.get(command.id) ?? command.run;
  waiting = !run && command.screen ? command : undefined;
  try {
    if (run) await run();
    else if (command.screen) showScreen(command.screen);
    else toast(`“${command.title}” does not apply here.`);
  } catch (error) {
    toastError(error);
  }
}

/** Handles a declared command for as long as the calling component's screen is on show. */
export function useCommand(id: string, run: () => unknown, isEnabled: boolean = true): void {
  const isShown = useContext(IsShownContext);
  const onRun = useEffectEvent(run);
  useEffect(() => {
    if (!isShown || !isEnabled) return undefined;
    handlers.set(id, () => onRun());
    if (waiting?.id === id) void runCommand(waiting);
    return () => void handlers.delete(id);
  }, [id, isShown, isEnabled]);
}
