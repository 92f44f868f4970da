import { renameSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixture.ts';
import { goTo, replaceText, showContracts } from './support/workbench.ts';

/** One line of an OpenAI log: the user asks to restock one sku, and the model calls with another or the same. */
function restock(id: string, said: string, sent: string, bags: unknown = 12) {
  const call = { name: 'CatalogTool__restock', arguments: JSON.stringify({ sku: sent, bags }) };
  const messages = [
    { role: 'user', content: `Add 12 bags of ${said}` },
    { role: 'assistant', tool_calls: [{ id: 'call_1', type: 'function', function: call }] },
  ];
  return JSON.stringify({ id, messages });
}

const LOG = [
  restock('guji', 'ETH-GUJI-250', 'ETH-GUJI-250'),
  restock('invented', 'the Huila', 'COL-HUILA-1KG'),
  restock('dozen', 'KEN-NYERI-250', 'KEN-NYERI-250', 'a dozen'),
  restock('huila', 'COL-HUILA-250', 'COL-HUILA-250'),
].join('\n');

const libraryOf = (page: Page) => page.getByRole('region', { name: 'Library' });
const sessionsOf = (page: Page) => libraryOf(page).getByRole('option');
const inspectorOf = (page: Page) => page.getByRole('region', { name: 'Inspector' });

test.beforeEach(async ({ page }) => {
  await libraryOf(page)
    .getByRole('button', { name: /^Import/ })
    .first()
    .click();
  const file = { name: 'log.jsonl', mimeType: 'text/plain', buffer: Buffer.from(LOG) };
  await page.getByRole('dialog').locator('input[multiple]').setInputFiles(file);
  await expect(sessionsOf(page)).toHaveCount(4);
});

test('import, filter to the ungrounded calls, rename a property, and see the calls that it breaks', async ({
  page,
}) => {
  await libraryOf(page).getByRole('button', { name: 'Filter' }).click();
  await page.getByRole('menuitem', { name: 'Finding' }).click();
  await page.getByRole('menu').getByText('Ungrounded').click();
  await expect(sessionsOf(page)).toHaveText([/invented/]);

  await showContracts(page);
  await page.getByRole('tab', { name: 'Impact' }).click();
  await expect(page.getByText('No unsaved edits')).toBeVisible();
  await goTo(page, 'Restock.java');
  await replaceText(page, 'int bags', 'int count');

  const changes = page
    .getByRole('listbox', { name: 'Calls that would change' })
    .getByRole('option');
  await expect(changes).toHaveText([/huila/, /guji/]);
  await expect(changes.last()).toContainText(/Accepted.*"bags":12.*Rejected.*\/count/);
  await expect(page.getByText('Breaks 2 calls')).toBeVisible();

  await changes.last().click();
  await expect(inspectorOf(page)).toContainText('ETH-GUJI-250');
  await expect(inspectorOf(page)).toContainText('Accepted');
});

test("the overview's bars lead to their calls", async ({ page }) => {
  await libraryOf(page).getByRole('button', { name: 'Overview' }).click();
  await expect(page.getByRole('region', { name: 'By operation' })).toContainText(
    /restock.*2 of 4 calls/,
  );
  await page
    .getByRole('region', { name: 'By argument' })
    .getByRole('button', { name: '/bags' })
    .click();
  await expect(sessionsOf(page)).toHaveText([/dozen/]);
  await expect(inspectorOf(page)).toContainText('a dozen');
});

test("a moved project's sessions are offered to its new folder", async ({ page, app }) => {
  const moved = `${app.projectFolder}-moved`;
  await app.call('project.openExample', {});
  renameSync(app.projectFolder, moved);
  await app.call('project.open', { folder: moved });
  await page.getByRole('button', { name: 'Move them here' }).click();
  await expect(sessionsOf(page)).toHaveCount(4);
});
