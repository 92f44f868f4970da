import { setMenuCommands } from '../api/shell.ts';
import { matchesShortcut } from '../ui/shortcut.ts';
import { isAvailable, runCommand } from './command.ts';
import type { Command } from './command.ts';
import { commands } from './registry.ts';

const POPUPS = '[role=dialog], [role=menu], [data-radix-popper-content-wrapper]';
const TEXT_CONTROLS = 'input, textarea, [role=textbox], [role=combobox]';

/** Binds the commands to the keyboard and the desktop menu. Returns what unbinds the keys. */
export function listenForCommands(): () => void {
  setMenuCommands(
    commands.flatMap(({ menu, ...command }) => (menu ? [{ ...command, menu }] : [])),
    (id) => {
      const command = commands.find((candidate) => candidate.id === id);
      if (command) void runCommand(command);
    },
  );
  // While capturing, since the editor keeps the keys that it knows to itself.
  window.addEventListener('keydown', handleKey, true);
  return () => window.removeEventListener('keydown', handleKey, true);
}

function handleKey(event: KeyboardEvent): void {
  const isWithin = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  const isForCommands = event.ctrlKey || event.metaKey || /^F\d+$/.test(event.key);
  if (isWithin(POPUPS) || (isWithin(TEXT_CONTROLS) && !isForCommands)) return;

  const command = commands.find((candidate) => isAvailable(candidate) && isFor(event, candidate));
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  void runCommand(command);
}

function isFor(event: KeyboardEvent, { shortcut, otherShortcut }: Command): boolean {
  return [shortcut, otherShortcut].some((keys) => keys && matchesShortcut(event, keys));
}
