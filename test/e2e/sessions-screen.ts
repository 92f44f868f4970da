import { spawnSync } from 'node:child_process';
import { AxeBuilder } from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { expect } from './support/fixture.ts';
import type { App } from './support/fixture.ts';

export function panesOf(page: Page) {
  const inspector = page.getByRole('region', { name: 'Inspector' });
  return {
    library: page.getByRole('region', { name: 'Library' }),
    sessions: page.getByRole('listbox', { name: 'Sessions' }).getByRole('option'),
    transcript: page.getByRole('region', { name: 'Transcript' }),
    inspector,
    argument: (name: string) =>
      inspector.getByRole('row').filter({ has: page.getByText(name, { exact: true }) }),
  };
}

export async function openSession(page: Page, title: string) {
  const { sessions, transcript } = panesOf(page);
  await sessions.filter({ hasText: title }).click();
  await expect(transcript.getByRole('heading', { name: title })).toBeVisible();
}

/** Stores a project's file or folder from the command line, while the console is open. */
export function saveRecordings(app: App, path: string) {
  const args = ['out/main/cli.js', 'replay', '--save', '--quiet', `${app.projectFolder}/${path}`];
  const { status, stderr } = spawnSync(
    process.execPath,
    [...args, '--project', app.projectFolder],
    {
      env: { ...process.env, TOOLCLASS_DATA_DIR: app.dataFolder },
      stdio: ['ignore', 'ignore', 'pipe'],
    },
  );
  expect(status, String(stderr)).toBeLessThan(2);
}

export async function expectAccessible(page: Page) {
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    // The legacy mode needs no second page, which the desktop window cannot open.
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, `in the ${colorScheme} theme`).toEqual([]);
  }
}
