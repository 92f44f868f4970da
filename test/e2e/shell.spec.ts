import { expectAccessible, panesOf } from './sessions-screen.ts';
import { expect, inWindow, test } from './support/fixture.ts';

test.use({ namesProject: false });

test('the palette runs a command, and the theme and panes outlast a restart', async ({
  page,
  app,
}) => {
  const divider = page.getByRole('separator').first();
  await expect(panesOf(page).inspector).toBeVisible();
  const before = await divider.getAttribute('aria-valuenow');
  await divider.press('ArrowRight');
  await expect(divider).not.toHaveAttribute('aria-valuenow', before!);
  const after = await divider.getAttribute('aria-valuenow');

  await page.keyboard.press('ControlOrMeta+k');
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.keyboard.type('dark theme');
  await page.keyboard.press('Enter');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(divider).toBeFocused();
  await expect.poll(() => app.call('preferences.read', {})).toMatchObject({ theme: 'dark' });

  const again = await app.restart();
  await expect(again.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(again.getByRole('separator').first()).toHaveAttribute('aria-valuenow', after!);
});

test('a folder opens by its path, and a wrong path says why not', async ({ page, app }) => {
  test.skip(inWindow, 'The window asks with a native dialog.');
  await expect(panesOf(page).inspector).toBeVisible();
  await page.keyboard.press('ControlOrMeta+o');
  const folder = page.getByRole('textbox', { name: 'Folder' });
  await folder.fill(`${app.projectFolder}/missing`);
  await folder.press('Enter');
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('missing');

  await folder.fill(` "${app.projectFolder}" `);
  await folder.press('Enter');
  await expect(page.getByRole('contentinfo')).toContainText(app.projectFolder);
  await expect(page.getByText('No sessions yet')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('button', { name: 'shop', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Open the example' }).click();
  await expect(panesOf(page).transcript).toContainText('invented-id');
});

test('F6 goes round the panes', async ({ page }) => {
  const { library, transcript, inspector } = panesOf(page);
  await expect(inspector).toBeVisible();
  for (const pane of [library, transcript, inspector, library]) {
    await page.keyboard.press('F6');
    await expect(pane.locator(':focus')).toBeVisible();
  }
  await page.keyboard.press('Shift+F6');
  await expect(inspector.locator(':focus')).toBeVisible();
});

test('a closed pane that a shortcut opens is still open after a restart', async ({ page, app }) => {
  const storedWidth = async () =>
    ((await app.call('preferences.read', {}))['panes.sessions.list.session'] as number[])?.[0];
  await expect(panesOf(page).inspector).toBeVisible();
  await page.getByRole('separator').first().press('Enter');
  await expect.poll(storedWidth).toBe(0);
  await page.keyboard.press('/');
  await expect.poll(storedWidth).toBeGreaterThan(0);
  await expect(panesOf(await app.restart()).library).toBeVisible();
});

test('a command of the Contracts screen works from another, and only once', async ({ page }) => {
  const { inspector } = panesOf(page);
  await expect(inspector).toBeVisible();
  await page.keyboard.press('ControlOrMeta+p');
  await expect(page.getByRole('dialog').getByRole('combobox')).toBeFocused();
  await page.keyboard.type('CatalogTool.java');
  await page.getByRole('option', { name: 'CatalogTool.java', selected: true }).click();
  const source = page.getByRole('textbox', { name: /^Source of .*CatalogTool/ });
  await expect(source).toBeFocused();

  await page.keyboard.press('ControlOrMeta+1');
  await expect(inspector).toBeVisible();
  await page.keyboard.press('ControlOrMeta+2');
  await expect(source).toBeFocused();
  await expect(page.getByRole('dialog')).toBeHidden();

  await page.keyboard.press('ControlOrMeta+1');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('new tool class');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog', { name: 'New tool class' })).toBeVisible();
});
