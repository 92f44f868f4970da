import type { ReactNode } from 'react';
import type { IconButtonProps } from '../ui/Button.tsx';
import { IconButton, MenuItem } from '../ui/index.ts';
import { runCommand } from './command.ts';
import type { Command } from './command.ts';

type CommandControlProps = { command: Command } & Pick<IconButtonProps, 'icon' | 'disabled'>;

/** An icon button that takes its label, its shortcut and its action from a command. */
export function CommandButton({ command, ...button }: CommandControlProps): ReactNode {
  return (
    <IconButton
      label={command.title}
      shortcut={command.shortcut}
      onClick={() => runCommand(command)}
      {...button}
    />
  );
}

export function CommandMenuItem({ command, ...item }: CommandControlProps): ReactNode {
  return (
    <MenuItem shortcut={command.shortcut} onSelect={() => runCommand(command)} {...item}>
      {command.title}
    </MenuItem>
  );
}
