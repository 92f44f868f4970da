import { dataFolder } from '../../../app/store/data-folder.ts';
import { messageOf, UserError } from '../../../app/user-error.ts';
import { stopSignal } from '../../runtime/child.ts';
import { ConsoleThread } from '../../runtime/console-thread.ts';
import { exampleFolder, workerFile } from '../../runtime/paths.ts';
import { startServer } from '../../serve/server.ts';
import type { ConsoleServer } from '../../serve/server.ts';
import { hasDisplay } from './display.ts';

/** A browser remembers the theme and the pane sizes by port, so each start tries the same one. */
const usualPort = 4817;

export interface ServeOptions {
  port?: number;
  open: boolean;
}

export async function serve(
  projectFolder: string | undefined,
  { port, open }: ServeOptions,
): Promise<void> {
  const options = { dataFolder: dataFolder(), exampleFolder, projectFolder };
  const thread = new ConsoleThread(workerFile, options);
  try {
    const server = await listen(thread, port);
    const stopped = stopSignal();
    console.log(server.url);
    console.error('The console is running at that address. Press Ctrl+C to stop it.');
    if (open) void openBrowser(server.url);
    await stopped;
    server.close();
  } finally {
    await thread.close();
  }
}

async function listen(thread: ConsoleThread, port: number | undefined): Promise<ConsoleServer> {
  try {
    return await startServer(thread, port ?? usualPort);
  } catch (error) {
    if (port === undefined) return await listen(thread, 0);
    throw new UserError(`Cannot listen on port ${port}: ${messageOf(error)}.`);
  }
}

async function openBrowser(url: string): Promise<void> {
  // WSL and dev containers reach a browser without a display of their own.
  if (!hasDisplay() && !process.env.BROWSER && !process.env.WSL_DISTRO_NAME) return;
  try {
    const { default: open } = await import('open');
    await open(url);
  } catch (error) {
    console.error(`No browser could be opened (${messageOf(error)}); open the address yourself.`);
  }
}
