import type { ReactNode } from 'react';
import { QuickPick, Shortcut, usePreference } from '../ui/index.ts';
import type { QuickPickItem } from '../ui/index.ts';
import { isAvailable, runCommand } from './command.ts';
import type { Command } from './command.ts';
import { SHOW_PALETTE } from './commands.ts';
import { commands } from './registry.ts';

const RECENT_COUNT = 5;

export function CommandPalette({ onClose }: { onClose: () => void }): ReactNode {
  const [recentIds, setRecentIds] = usePreference<string[]>('recentCommands', []);
  const rankOf = ({ id }: Command): number =>
    recentIds.includes(id) ? recentIds.indexOf(id) : RECENT_COUNT;

  function itemOf(command: Command): QuickPickItem {
    const { id, title, shortcut } = command;
    return {
      id,
      title,
      detail: shortcut && <Shortcut keys={shortcut} />,
      run() {
        setRecentIds([...new Set([id, ...recentIds])].slice(0, RECENT_COUNT));
        return runCommand(command);
      },
    };
  }

  function itemsFor(search: string): QuickPickItem[] {
    const words = search.toLowerCase().split(/\s+/);
    return commands
      .filter((command) => command !== SHOW_PALETTE && isAvailable(command))
      .filter(({ title }) => words.every((word) => title.toLowerCase().includes(word)))
      .toSorted((a, b) => rankOf(a) - rankOf(b))
      .map(itemOf);
  }

  return (
    <QuickPick
      label="Commands"
      placeholder="Type a command"
      itemsFor={itemsFor}
      onClose={onClose}
    />
  );
}
