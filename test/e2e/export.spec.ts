import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { act, commitAll, toolSource } from '../app/export/support.ts';
import { expect, test } from './support/fixture.ts';

const FILE = 'src/main/java/shop/T.java';
const source = (components: string) => toolSource(act(), `record In(${components}) {}`);

test.use({ projectFiles: { [FILE]: source('String sku, Map<String, Integer> weights') } });

async function openExport(page: Page) {
  await page
    .getByRole('navigation', { name: 'Screens' })
    .getByRole('button', { name: 'Export' })
    .click();
  const preview = page.getByRole('region', { name: 'Preview' });
  await expect(preview).toContainText('input_schema');
  return preview;
}

test('choose a target by keyboard, see what it drops, and save it', async ({ page, app }) => {
  const preview = await openExport(page);
  await page.getByRole('listbox', { name: 'Target' }).focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await expect(preview).toContainText('"strict": true');
  await expect(
    page.getByRole('listitem').filter({ hasText: 'cannot express a map' }),
  ).toContainText('T__act.weights');

  const saved = await app.savedFile(() => preview.getByRole('button', { name: 'Save…' }).click());
  expect(JSON.parse(saved)).toContainEqual({
    type: 'function',
    function: expect.objectContaining({ name: 'T__act', strict: false }),
  });
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test('the manifest waits to be asked for, again after each change', async ({ page, app }) => {
  const preview = await openExport(page);
  await page.getByRole('option', { name: 'confiqure.ai' }).click();
  await preview.getByRole('button', { name: 'Build the manifest' }).click();
  await expect(preview).toContainText('"op": "CHANGED"');
  writeFileSync(join(app.projectFolder, FILE), source('String sku'));
  await expect(preview.getByRole('button', { name: 'Build the manifest' })).toBeVisible();
});

test('a project with errors shows them, exports nothing, and recovers', async ({ page, app }) => {
  const preview = await openExport(page);
  writeFileSync(join(app.projectFolder, FILE), source('String sku,'));
  await expect(preview.getByRole('alert')).toContainText('Nothing is exported');
  await expect(preview.getByRole('button', { name: 'Save…' })).toBeDisabled();
  await expect(preview.getByRole('button', { name: `${FILE}:3` })).toBeVisible();
  writeFileSync(join(app.projectFolder, FILE), source('String sku'));
  await expect(preview.getByRole('button', { name: 'Save…' })).toBeEnabled();
});

test('changes since HEAD are marked, and lead to their source', async ({ page, app }) => {
  await openExport(page);
  await page.getByRole('tab', { name: 'Changes since HEAD' }).click();
  await expect(page.getByText('No commit to compare with')).toBeVisible();
  commitAll(app.projectFolder);
  await page.getByRole('button', { name: 'Look again' }).click();
  await expect(page.getByText('The saved contract is the committed one.')).toBeVisible();

  writeFileSync(join(app.projectFolder, FILE), source('String sku, String note'));
  const changes = page.getByRole('list', { name: 'Changes' }).getByRole('listitem');
  await expect(changes).toHaveText([
    /Breaking.*input \/weights The property was removed/,
    /Safe.*input \/note/,
  ]);
  await changes.last().getByRole('button', { name: 'T__act' }).click();
  await expect(page.getByRole('textbox', { name: `Source of ${FILE}` })).toBeAttached();
});
