import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { dialog, ipcMain, nativeTheme } from 'electron';
import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import type { MenuCommand } from '../../app/api/bridge.ts';
import type { ConsoleThread } from '../runtime/console-thread.ts';
import { Channel } from './channels.ts';
import { isPageUrl } from './page-protocol.ts';

const textFile = z.object({ name: z.string(), text: z.string() });
const theme = z.enum(['system', 'light', 'dark']);
const menuCommands = z.array(
  z.object({
    id: z.string(),
    title: z.string(),
    menu: z.enum(['File', 'View', 'Go', 'Help']),
    shortcut: z.string().optional(),
  }),
);

/** The main process's end of `DesktopBridge`. */
export function connectPage(
  window: BrowserWindow,
  thread: ConsoleThread,
  onMenuCommands: (commands: MenuCommand[]) => void,
): void {
  /** Every channel goes through here, so none answers another frame or an unchecked message. */
  function handle<Input>(
    channel: Channel,
    input: z.ZodType<Input>,
    run: (input: Input) => unknown,
  ): void {
    ipcMain.handle(channel, ({ senderFrame }, message: unknown) => {
      if (senderFrame !== window.webContents.mainFrame || !isPageUrl(senderFrame.url))
        throw new Error('The console answers only its own page.');
      return run(input.parse(message));
    });
  }

  handle(Channel.call, z.string(), (text) => thread.call(text));
  handle(Channel.chooseFolder, z.undefined(), () => chooseFolder(window));
  handle(Channel.saveTextFile, textFile, (file) => saveTextFile(window, file));
  handle(Channel.setMenuCommands, menuCommands, onMenuCommands);
  handle(Channel.setTheme, theme, (source) => {
    nativeTheme.themeSource = source;
  });
  thread.on('event', (text) => sendToPage(window, Channel.event, text));
}

export function sendToPage(window: BrowserWindow, channel: Channel, text: string): void {
  if (!window.isDestroyed()) window.webContents.send(channel, text);
}

async function chooseFolder(window: BrowserWindow): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, { properties: ['openDirectory'] });
  return filePaths[0];
}

async function saveTextFile(
  window: BrowserWindow,
  { name, text }: z.infer<typeof textFile>,
): Promise<boolean> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath: basename(name),
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (!canceled) await writeFile(filePath, text);
  return !canceled;
}
