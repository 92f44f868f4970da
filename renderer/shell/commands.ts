import { setPreference } from '../ui/index.ts';
import type { ThemeChoice } from '../ui/theme.ts';
import type { Command } from './command.ts';
import { focusPane } from './pane-focus.ts';

export const THEME_LABELS: Record<ThemeChoice, string> = {
  system: 'System',
  light: 'Light',
  dark: 'Dark',
};

export const SHOW_PALETTE: Command = {
  id: 'palette.show',
  title: 'Show all commands',
  shortcut: 'Mod+K',
  otherShortcut: 'Mod+Shift+P',
  menu: 'View',
};

export const OPEN_FOLDER: Command = {
  id: 'project.open',
  title: 'Open folder…',
  shortcut: 'Mod+O',
  menu: 'File',
};

export const OPEN_EXAMPLE: Command = {
  id: 'project.openExample',
  title: 'Open the example',
  menu: 'File',
};

export const commands: Command[] = [
  SHOW_PALETTE,
  OPEN_FOLDER,
  OPEN_EXAMPLE,
  {
    id: 'pane.next',
    title: 'Go to the next pane',
    shortcut: 'F6',
    menu: 'Go',
    run: () => focusPane(1),
  },
  {
    id: 'pane.previous',
    title: 'Go to the previous pane',
    shortcut: 'Shift+F6',
    menu: 'Go',
    run: () => focusPane(-1),
  },
  ...Object.entries(THEME_LABELS).map(([choice, label]): Command => ({
    id: `theme.${choice}`,
    title: `Theme: ${label}`,
    menu: 'View',
    run: () => setPreference('theme', choice),
  })),
];
