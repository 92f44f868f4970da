import { Command as Palette } from 'cmdk';
import { Dialog } from 'radix-ui';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import dialogStyles from '../ui/Dialog.module.css';
import { classNames, Shortcut, usePreference } from '../ui/index.ts';
import { useReturnFocus } from '../ui/use-return-focus.ts';
import { isAvailable, runCommand } from './command.ts';
import type { Command } from './command.ts';
import styles from './CommandPalette.module.css';
import { SHOW_PALETTE } from './commands.ts';
import { commands } from './registry.ts';

const RECENT_COUNT = 5;

export function CommandPalette({ onClose }: { onClose: () => void }): ReactNode {
  const [search, setSearch] = useState('');
  const [recentIds, setRecentIds] = usePreference<string[]>('recentCommands', []);
  const returnFocus = useReturnFocus();
  const chosen = useRef<Command>(null);

  const words = search.toLowerCase().split(/\s+/);
  const rankOf = ({ id }: Command): number =>
    recentIds.includes(id) ? recentIds.indexOf(id) : RECENT_COUNT;
  const matches = commands
    .filter((command) => command !== SHOW_PALETTE && isAvailable(command))
    .filter(({ title }) => words.every((word) => title.toLowerCase().includes(word)))
    .toSorted((a, b) => rankOf(a) - rankOf(b));

  function choose(command: Command): void {
    chosen.current = command;
    setRecentIds([...new Set([command.id, ...recentIds])].slice(0, RECENT_COUNT));
    onClose();
  }

  /** The command runs last, so that it may move the focus. */
  function finish(event: Event): void {
    returnFocus(event);
    if (chosen.current) void runCommand(chosen.current);
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={dialogStyles.overlay} />
        <Dialog.Content
          className={classNames(dialogStyles.dialog, styles.palette)}
          aria-label="Commands"
          aria-describedby={undefined}
          onCloseAutoFocus={finish}
        >
          <Palette label="Command" shouldFilter={false} vimBindings={false} loop>
            <Palette.Input
              className={styles.input}
              placeholder="Type a command"
              value={search}
              onValueChange={setSearch}
            />
            {matches.length === 0 && <p className={styles.empty}>No command matches.</p>}
            <Palette.List className={styles.list} label="Commands" hidden={matches.length === 0}>
              {matches.map((command) => (
                <Palette.Item
                  key={command.id}
                  value={command.id}
                  className={styles.item}
                  onSelect={() => choose(command)}
                >
                  {command.title}
                  {command.shortcut && <Shortcut keys={command.shortcut} />}
                </Palette.Item>
              ))}
            </Palette.List>
          </Palette>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
