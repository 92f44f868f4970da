import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { test as base, expect } from '@playwright/test';
import type { Page } from '@playwright/test';
import type { CallInput, CallName, CallOutput } from '../../../app/api/table.ts';
import { callServed } from '../../support/serve.ts';
import { browserLauncher, inWindow, windowLauncher } from './launchers.ts';
import type { Launcher } from './launchers.ts';

export { expect, inWindow };

export interface App {
  dataFolder: string;
  /** A copy of examples/shop. */
  projectFolder: string;
  call<Name extends CallName>(name: Name, input: CallInput<Name>): Promise<CallOutput<Name>>;
  /** Starts again on the same folders, and gives the new page. `crash` kills the process. */
  restart(options?: { crash?: boolean }): Promise<Page>;
  /** The text of the file that `action` makes the console save. */
  savedFile(action: () => Promise<unknown>): Promise<string>;
}

interface Fixtures {
  /** False starts with no folder named, as a first start does. */
  namesProject: boolean;
  /** Written over the copy of the example before the start. */
  projectFiles: Record<string, string>;
  env: Record<string, string>;
  folders: Pick<App, 'dataFolder' | 'projectFolder'>;
  launch: Launcher;
  app: App & { readonly page: Page };
}

export const test = base.extend<Fixtures>({
  namesProject: [true, { option: true }],
  projectFiles: [{}, { option: true }],
  env: [{}, { option: true }],

  async folders({ projectFiles }, provide) {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'toolclass-')));
    const [dataFolder, projectFolder] = [join(root, 'data'), join(root, 'shop')];
    const filter = (path: string) => basename(path) !== 'target';
    cpSync('examples/shop', projectFolder, { recursive: true, filter });
    for (const [path, content] of Object.entries(projectFiles)) {
      mkdirSync(dirname(join(projectFolder, path)), { recursive: true });
      writeFileSync(join(projectFolder, path), content);
    }
    await provide({ dataFolder, projectFolder });
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  },

  launch: inWindow
    ? ({ playwright }, provide) => provide(windowLauncher(playwright._electron))
    : ({ context }, provide) => provide(browserLauncher(context)),

  async app({ launch, folders, namesProject, env }, provide) {
    const faults: string[] = [];
    const start = {
      args: namesProject ? [folders.projectFolder] : [],
      env: { TOOLCLASS_DATA_DIR: folders.dataFolder, ...env },
      watch: (page: Page) => collectFaults(page, faults),
    };
    let running = await launch(start);
    await provide({
      ...folders,
      get page() {
        return running.page;
      },
      call: (name, input) => callFrom(running.page, name, input),
      savedFile: (action) => running.savedFile(action),
      async restart({ crash = false } = {}) {
        await running.stop({ crash });
        running = await launch(start);
        return running.page;
      },
    });
    await running.stop({ crash: false });
    expect(faults, 'page errors and CSP violations').toEqual([]);
  },

  page: ({ app }, provide) => provide(app.page),
});

export function collectFaults(page: Page, faults: string[]) {
  page.on('pageerror', (error) => faults.push(error.stack ?? error.message));
  page.on('console', (message) => {
    if (/Content.Security.Policy/i.test(message.text())) faults.push(message.text());
  });
}

async function callFrom(page: Page, name: string, input: unknown) {
  const body = JSON.stringify({ name, input });
  const { output, error } = inWindow
    ? JSON.parse(await page.evaluate((text) => (globalThis as any).toolclass.call(text), body))
    : await callServed(page.url(), name, input);
  if (error) throw new Error(error.message);
  return output;
}
