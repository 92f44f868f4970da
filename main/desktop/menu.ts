import { Menu } from 'electron';
import type { MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '../../app/api/bridge.ts';

export interface MenuContent {
  commands: MenuCommand[];
  recentFolders: string[];
  runCommand: (id: string) => void;
  openFolder: (folder: string) => void;
}

const separator: MenuItemConstructorOptions = { type: 'separator' };

export function setMenu({ commands, recentFolders, runCommand, openFolder }: MenuContent): void {
  const isMac = process.platform === 'darwin';
  const itemsOf = (menu: MenuCommand['menu']): MenuItemConstructorOptions[] =>
    commands.filter((command) => command.menu === menu).map((each) => itemFor(each, runCommand));
  const recent: MenuItemConstructorOptions = {
    label: 'Open Recent',
    enabled: recentFolders.length > 0,
    submenu: recentFolders.map((path) => ({ label: labelOf(path), click: () => openFolder(path) })),
  };

  const template: MenuItemConstructorOptions[] = [
    ...(isMac ? [{ role: 'appMenu' } as const] : []),
    {
      label: '&File',
      submenu: [...itemsOf('File'), recent, separator, { role: isMac ? 'close' : 'quit' }],
    },
    // On macOS, copy and paste work only through these roles.
    { role: 'editMenu' },
    {
      label: '&View',
      submenu: [
        ...itemsOf('View'),
        separator,
        { role: 'resetZoom' },
        { role: 'zoomIn' },
        { role: 'zoomOut' },
        { role: 'togglefullscreen' },
        separator,
        { role: 'reload' },
        { role: 'toggleDevTools' },
      ],
    },
    { label: '&Go', submenu: itemsOf('Go') },
    { role: 'windowMenu' },
    { role: 'help', submenu: [...itemsOf('Help'), { role: 'about', visible: !isMac }] },
  ];
  Menu.setApplicationMenu(Menu.buildFromTemplate(template));
}

/** The page handles every shortcut itself, so the menu only shows it. */
function itemFor(
  { id, title, shortcut }: MenuCommand,
  run: (id: string) => void,
): MenuItemConstructorOptions {
  return {
    label: labelOf(title),
    accelerator: shortcut && acceleratorOf(shortcut),
    registerAccelerator: false,
    click(_item, _window, event) {
      // macOS registers it regardless, and passes on the keys that the page chose to ignore.
      if (!event.triggeredByAccelerator) run(id);
    },
  };
}

/** None for a plain character, which macOS would take from the user's typing. */
function acceleratorOf(shortcut: string): string | undefined {
  if (!/\b(?:Mod|Ctrl|Alt|F\d+)\b/.test(shortcut)) return undefined;
  return shortcut.replace('Mod', 'CommandOrControl').replace('Arrow', '');
}

/** A lone ampersand marks a label's access key. */
function labelOf(text: string): string {
  return text.replaceAll('&', '&&');
}
