import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixture.ts';
import type { App } from './support/fixture.ts';
import { editorOf, goTo, replaceText, showContracts } from './support/workbench.ts';

const CATALOG = 'src/main/java/example/tidewater/catalog';
const pathOf = (app: App, name: string) => join(app.projectFolder, CATALOG, name);
const onDisk = (app: App, name: string) => readFileSync(pathOf(app, name), 'utf8');
const unsavedMark = (page: Page) => page.getByRole('img', { name: 'unsaved' });
const problems = (page: Page) => page.getByRole('listbox', { name: 'Problems' });

test.beforeEach(({ page }) => showContracts(page));

test('a mistake is marked as it is typed, mended by its quick fix, saved and exported', async ({
  page,
  app,
}) => {
  await goTo(page, 'CatalogTool.java');
  await replaceText(page, '/restock', '/refill');
  await replaceText(page, 'matching(search);', 'matching(search)');
  await expect(problems(page)).toContainText('CatalogTool.java:30');
  await expect(editorOf(page).locator('.squiggly-error')).toHaveCount(1);
  expect(onDisk(app, 'CatalogTool.java')).not.toContain('refill');

  await problems(page).getByRole('option').first().dblclick();
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.getByText('Add ";"', { exact: true })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(page.getByText('No problems')).toBeVisible();
  await goTo(page, 'restock');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText(
    'POST /api/chat/catalog/refill',
  );

  await page.keyboard.press('ControlOrMeta+S');
  await expect(unsavedMark(page)).toHaveCount(0);
  expect(onDisk(app, 'CatalogTool.java')).toContain('@PostMapping("/refill")');

  await page.getByRole('navigation').getByText('Export').click();
  await page.getByRole('option', { name: /OpenAPI/ }).click();
  const exported = await app.savedFile(() => page.getByRole('button', { name: 'Save…' }).click());
  expect(exported).toContain('/api/chat/catalog/refill');
});

test('Enter on a problem goes to its place, and types nothing there', async ({ page }) => {
  await goTo(page, 'Restock.java');
  await replaceText(page, 'int', 'Thread');
  await expect(problems(page)).toContainText('Restock.java:11');
  await problems(page).press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(editorOf(page).getByRole('textbox', { name: /^Source of/ })).toBeFocused();
  await page.keyboard.type('My');
  await expect(problems(page)).toContainText(/MyThread.*Restock\.java:11/);
});

test.describe('on the first start', () => {
  test.use({ namesProject: false });

  test('a save runs the open session again', async ({ page }) => {
    await page.keyboard.press('ControlOrMeta+1');
    const inspector = page.getByRole('region', { name: 'Inspector' });
    await expect(inspector).toContainText('Rejected');

    await page.keyboard.press('ControlOrMeta+2');
    await page.getByRole('button', { name: 'Open project settings' }).click();
    await replaceText(page, '{}', '{ "CatalogTool__restock": { "/sku": "report" } }');
    await expect(page.getByRole('tab', { name: /Impact \d/ })).toBeVisible();
    await page.keyboard.press('ControlOrMeta+S');
    await expect(unsavedMark(page)).toHaveCount(0);

    await page.keyboard.press('ControlOrMeta+1');
    await expect(inspector).toContainText('Accepted');
  });
});

test('a change on disk shows by itself, and a conflict keeps the side that is chosen', async ({
  page,
  app,
}) => {
  const original = onDisk(app, 'Restock.java');
  const changeOnDisk = (name: string) =>
    writeFileSync(pathOf(app, 'Restock.java'), original.replace('int bags', `int ${name}`));
  await goTo(page, 'Restock.java');
  changeOnDisk('sacks');
  await expect(editorOf(page)).toContainText('sacks');
  await expect(unsavedMark(page)).toHaveCount(0);

  await replaceText(page, 'sacks', 'mine');
  changeOnDisk('theirs');
  await expect(page.getByText('Restock.java was changed on disk')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+S');
  await page.getByRole('button', { name: 'Compare' }).click();
  await expect(page.getByRole('dialog')).toContainText('theirs');
  await page.getByRole('dialog').getByRole('button', { name: 'Use the disk’s' }).click();
  await expect(editorOf(page)).toContainText('theirs');
  await expect(unsavedMark(page)).toHaveCount(0);

  await replaceText(page, 'theirs', 'mine');
  rmSync(pathOf(app, 'Restock.java'));
  await page.getByRole('button', { name: 'Save mine' }).click();
  await expect(unsavedMark(page)).toHaveCount(0);
  expect(onDisk(app, 'Restock.java')).toContain('int mine');
});

test('unsaved edits are back after a kill, and can be discarded', async ({ page, app }) => {
  await goTo(page, 'Restock.java');
  await replaceText(page, 'int bags', 'int sacks');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('sacks');

  const next = await app.restart({ crash: true });
  await next.getByRole('button', { name: /1 unsaved file/ }).click();
  await next.getByRole('button', { name: 'Restock.java unsaved' }).click();
  await expect(editorOf(next)).toContainText('sacks');

  await next.getByRole('button', { name: 'Close Restock.java' }).click();
  await next.getByRole('button', { name: 'Discard edits' }).click();
  await expect.poll(() => app.call('editor.unsaved', {})).toEqual([]);
  expect(onDisk(app, 'Restock.java')).not.toContain('sacks');
});

test('the editor completes, and goes to a definition', async ({ page }) => {
  await goTo(page, 'CatalogTool.java');
  await replaceText(page, '"/restock")', '"/restock") @Confiqure.Conf');
  await expect(page.locator('.suggest-widget .focused')).toContainText('Confiqure.Confirm');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Confirmation card' })).toBeVisible();

  await replaceText(page, 'Body Restock', 'Body Restock');
  await page.keyboard.press('Escape');
  await page.keyboard.press('F12');
  await expect(page.getByRole('button', { name: 'Restock.java', exact: true })).toHaveAttribute(
    'aria-current',
    'true',
  );
});

test('the settings complete the project’s function names', async ({ page }) => {
  await page.getByRole('button', { name: 'Open project settings' }).click();
  await replaceText(page, '{}', '{"Ship');
  await expect(page.locator('.suggest-widget')).toContainText('ShippingTool__buyLabel');
});

test('a new operation comes with its records', async ({ page, app }) => {
  await page.getByRole('button', { name: 'New', exact: true }).click();
  await page.getByRole('menuitem', { name: 'New operation…' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('rename');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('CatalogTool__rename');
  await expect(editorOf(page).getByRole('textbox')).toBeFocused();
  await page.keyboard.press('ControlOrMeta+Shift+S');
  await expect(unsavedMark(page)).toHaveCount(0);
  expect(onDisk(app, 'RenameRequest.java')).toContain('package example.tidewater.catalog;');
});

test('the outline works by keyboard', async ({ page }) => {
  const tree = page.getByRole('tree');
  await expect(tree.getByRole('treeitem', { selected: true })).toHaveText('search');
  await expect(tree.getByTitle('salesReport')).toBeVisible();
  await tree.focus();
  for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowRight', 'Enter']) {
    await page.keyboard.press(key);
  }
  await expect(tree.getByRole('treeitem', { name: 'restock', exact: true })).toHaveCount(0);
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('CouponCheck__verify');
  await expect(editorOf(page).getByRole('textbox')).toBeFocused();
});

test('a click on an arrow folds its row, and a click on a name opens it', async ({ page }) => {
  const row = (name: string) => page.getByRole('treeitem', { name, exact: true });
  const preview = page.getByRole('region', { name: 'Preview' });
  await row('OrdersTool').locator('svg').first().click();
  await expect(row('byNumber')).toHaveCount(0);
  await expect(preview).toContainText('CatalogTool__search');
  await row('buyLabel').click();
  await expect(preview).toContainText('ShippingTool__buyLabel');
});

test('an empty folder gets its first tool class, and the other project keeps its edits', async ({
  page,
  app,
}) => {
  await goTo(page, 'Restock.java');
  await replaceText(page, 'int bags', 'int sacks');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('sacks');

  const folder = join(app.projectFolder, '..', 'empty');
  mkdirSync(folder);
  await app.call('project.open', { folder });
  await page.getByRole('button', { name: 'New tool class…' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('ReturnsTool');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('ReturnsTool__find');

  await app.call('project.open', { folder: app.projectFolder });
  await expect(editorOf(page)).toContainText('sacks');
  await expect(unsavedMark(page)).toHaveCount(1);
});

test('the editor follows a change of the system’s theme in the midst of typing', async ({
  page,
}) => {
  await goTo(page, 'Restock.java');
  const backgrounds = { dark: 'rgb(22, 23, 27)', light: 'rgb(255, 255, 255)' };
  for (const colorScheme of ['dark', 'light'] as const) {
    await Promise.all([page.keyboard.type('typing on'), page.emulateMedia({ colorScheme })]);
    await expect(editorOf(page)).toHaveCSS('background-color', backgrounds[colorScheme]);
  }
});
