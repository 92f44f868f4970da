import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';
import type { BrowserContext, Electron, Page } from '@playwright/test';
import { startServing } from '../../support/serve.ts';

export interface Start {
  /** The project folder, or nothing. */
  args: string[];
  env: Record<string, string>;
  /** Called with the page before the console loads in it. */
  watch: (page: Page) => void;
}

export interface Running {
  page: Page;
  savedFile(action: () => Promise<unknown>): Promise<string>;
  stop(options: { crash: boolean }): Promise<void>;
}

export type Launcher = (start: Start) => Promise<Running>;

/** Asking the `electron` package would start its download. */
export const inWindow: boolean =
  existsSync('node_modules/electron/path.txt') &&
  (process.platform !== 'linux' || Boolean(process.env.DISPLAY));

export function browserLauncher(context: BrowserContext): Launcher {
  // A restart keeps the port, and with it what the page has stored.
  let port = '0';
  return async ({ args, env, watch }) => {
    const serve = [resolve('out/main/cli.js'), 'serve', ...args, '--no-open', '--port', port];
    const server = await startServing([process.execPath, ...serve], env);
    port = new URL(server.url).port;
    const page = await context.newPage();
    watch(page);
    await page.goto(server.url).catch(async (error) => {
      await server.stop();
      throw error;
    });
    return {
      page,
      async savedFile(action) {
        const [download] = await Promise.all([page.waitForEvent('download'), action()]);
        return readFileSync(await download.path(), 'utf8');
      },
      async stop({ crash }) {
        await page.close();
        const { stderr } = await server.stop(crash ? 'SIGKILL' : 'SIGTERM');
        expect(stderr).not.toContain('the worker crashed');
      },
    };
  };
}

export function windowLauncher(driver: Electron): Launcher {
  return async ({ args, env, watch }) => {
    const { ELECTRON_RUN_AS_NODE: _, ...inherited } = process.env as Record<string, string>;
    const electron = await driver.launch({
      args: [resolve('.'), ...args],
      env: { ...inherited, ...env },
    });
    const page = await electron.firstWindow();
    watch(page);
    await page.setViewportSize({ width: 1280, height: 800 });
    return {
      page,
      async savedFile(action) {
        const filePath = join(env.TOOLCLASS_DATA_DIR!, `saved-${Date.now()}`);
        await electron.evaluate(({ dialog }, filePath) => {
          dialog.showSaveDialog = async () => ({ canceled: false, filePath });
        }, filePath);
        await action();
        await expect.poll(() => existsSync(filePath)).toBe(true);
        return readFileSync(filePath, 'utf8');
      },
      async stop({ crash }) {
        const closed = electron.waitForEvent('close');
        // Destroying a window skips its question about unsaved edits.
        if (crash) electron.process().kill('SIGKILL');
        else
          await electron.evaluate(({ app, BrowserWindow }) => {
            setImmediate(() => {
              for (const window of BrowserWindow.getAllWindows()) window.destroy();
              app.quit();
            });
          });
        await closed;
      },
    };
  };
}
