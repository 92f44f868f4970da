import { app, dialog } from 'electron';
import type { BrowserWindow } from 'electron';
import { messageOf } from '../../app/user-error.ts';
import { ConsoleThread } from '../runtime/console-thread.ts';
import { exampleFolder, workerFile } from '../runtime/paths.ts';
import { windowOpenLine } from '../runtime/window-open-line.ts';
import type { DesktopArguments } from './arguments.ts';
import { Channel } from './channels.ts';
import { connectPage, sendToPage } from './ipc.ts';
import { setMenu } from './menu.ts';
import type { MenuContent } from './menu.ts';
import { pageUrl, servePage } from './page-protocol.ts';
import { reportSmoke } from './smoke.ts';
import { createWindow } from './window.ts';

export async function runShell({
  isSmoke,
  ...folders
}: DesktopArguments & { dataFolder: string }): Promise<void> {
  // The worker loads while Chromium starts.
  const thread = new ConsoleThread(workerFile, { ...folders, exampleFolder });
  const opening = app.whenReady().then(() => openWindow(thread));

  // macOS may send `open-file` before the app is ready.
  app.on('open-file', async (event, path) => {
    event.preventDefault();
    await bringForward(await opening, thread, path);
  });
  app.on('second-instance', async (_event, _argv, _directory, data) => {
    const { projectFolder } = data as Pick<DesktopArguments, 'projectFolder'>;
    await bringForward(await opening, thread, projectFolder);
  });
  app.on('window-all-closed', () => app.quit());
  app.on('will-quit', (event) => {
    event.preventDefault();
    void exit(thread, 0);
  });

  const window = await opening;
  await window.loadURL(pageUrl).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error;
  });
  console.log(windowOpenLine);
  if (isSmoke) await exit(thread, (await reportSmoke(window, thread)) ? 0 : 1);
}

function openWindow(thread: ConsoleThread): BrowserWindow {
  servePage();
  const window = createWindow();
  const menu: MenuContent = {
    commands: [],
    recentFolders: [],
    runCommand: (id) => sendToPage(window, Channel.menuCommand, id),
    openFolder: (folder) => void bringForward(window, thread, folder),
  };
  const updateMenu = (change: Partial<MenuContent>): void => setMenu(Object.assign(menu, change));
  setMenu(menu);
  connectPage(window, thread, (commands) => updateMenu({ commands }));
  followRecentFolders(thread, (recentFolders) => updateMenu({ recentFolders }));
  return window;
}

function followRecentFolders(thread: ConsoleThread, listener: (folders: string[]) => void): void {
  async function read(): Promise<void> {
    const { project, recent } = await thread.request('project.current', {});
    if (project) app.addRecentDocument(project.folder);
    listener(recent.map(({ folder }) => folder));
  }
  // The page makes the same call, and shows its failure.
  const refresh = (): void => void read().catch(() => undefined);
  thread.on('opened', refresh);
  refresh();
}

async function bringForward(
  window: BrowserWindow,
  thread: ConsoleThread,
  folder: string | undefined,
): Promise<void> {
  if (window.isDestroyed()) return;
  if (window.isMinimized()) window.restore();
  window.focus();
  try {
    if (folder) await thread.request('project.open', { folder });
  } catch (error) {
    dialog.showErrorBox('The project could not be opened', messageOf(error));
  }
}

/** The worker first finishes its writes. */
async function exit(thread: ConsoleThread, status: number): Promise<void> {
  await thread.close();
  app.exit(status);
}
