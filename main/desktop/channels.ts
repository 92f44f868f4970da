/** The IPC channels behind `DesktopBridge`. */
export const Channel = {
  call: 'toolclass:call',
  event: 'toolclass:event',
  chooseFolder: 'toolclass:choose-folder',
  saveTextFile: 'toolclass:save-text-file',
  setMenuCommands: 'toolclass:set-menu-commands',
  menuCommand: 'toolclass:menu-command',
  setTheme: 'toolclass:set-theme',
} as const;
export type Channel = (typeof Channel)[keyof typeof Channel];
