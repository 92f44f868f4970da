// The built main and preload bundles, with a stand-in for Electron and a browser's page as the window.
import { mkdirSync, mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { mock } from 'node:test';
import { test as base, expect } from '@playwright/test';
import { ElectronStandIn } from '../support/electron.ts';
import { collectFaults } from './support/fixture.ts';
import { showInPage } from './support/stand-in-page.ts';

const test = base.extend<{ args: string[]; root: string; electron: ElectronStandIn }>({
  args: [[], { option: true }],

  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  async root({}, provide) {
    const root = realpathSync(mkdtempSync(join(tmpdir(), 'toolclass-')));
    await provide(root);
    rmSync(root, { recursive: true, force: true, maxRetries: 5 });
  },

  async electron({ page, root, args }, provide) {
    const faults: string[] = [];
    collectFaults(page, faults);
    const electron = new ElectronStandIn();
    const shown = Promise.withResolvers<() => void>();
    electron.answers.runScript = (script) => shown.promise.then(() => page.evaluate(script));
    const log = mock.method(console, 'log', (line: string) => electron.seen.printed.push(line));
    // An app started from a desktop has no shell's PATH.
    await electron.start(root, args, {
      TOOLCLASS_DATA_DIR: join(root, 'data'),
      TMPDIR: root,
      PATH: '',
    });
    shown.resolve(await showInPage(electron, page));
    await provide(electron);
    await electron.quit();
    (await shown.promise)();
    log.mock.restore();
    expect(faults).toEqual([]);
  },
});

test('calls, failures, events, menus and dialogs cross the bridge', async ({
  electron,
  page,
  root,
}) => {
  const click = (menu: string, label: string) =>
    electron
      .menuItems(menu)
      .find((item) => item.label === label)
      .click({}, {}, {});

  await expect(page).toHaveTitle(/^Example shop/);
  await expect(page.getByRole('heading', { name: 'invented-id' })).toBeVisible();

  click('&View', 'Theme: Dark');
  await expect.poll(() => electron.module.nativeTheme.themeSource).toBe('dark');

  electron.answers.path = join(root, 'warehouse');
  click('&File', 'Open folder…');
  await expect(page.getByText(electron.answers.path).first()).toBeVisible();
  await expect(page).toHaveTitle(/^Example shop/);

  mkdirSync(electron.answers.path);
  click('&File', 'Open folder…');
  await expect(page).toHaveTitle(/^warehouse/);

  await expect.poll(() => electron.menuItems('Open Recent')).toHaveLength(2);
  electron.menuItems('Open Recent')[1].click();
  await expect(page).toHaveTitle(/^Example shop/);
});

test.describe(() => {
  test.use({ args: ['--smoke'] });

  test('--smoke reports that each part came up, and quits', async ({ electron }) => {
    const status = await electron.exited.promise;
    const report = electron.seen.printed.slice(1);
    expect(report).toEqual(['window: ok', 'Monaco worker: ok', 'parser: ok', 'SQLite: ok']);
    expect(status).toBe(0);
  });
});
