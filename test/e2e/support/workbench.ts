import { expect } from '@playwright/test';
import type { Page } from '@playwright/test';

export const editorOf = (page: Page) =>
  page.getByRole('region', { name: 'Editor' }).locator('.monaco-editor[role=code]');

export async function showContracts(page: Page) {
  await page.getByRole('navigation').getByText('Contracts').click();
  await expect(editorOf(page)).toBeVisible();
}

/** Opens a file or an operation by its name. */
export async function goTo(page: Page, name: string) {
  await page.keyboard.press('ControlOrMeta+P');
  await page.getByRole('dialog').getByRole('combobox').fill(name);
  await expect(page.getByRole('dialog').getByRole('option', { selected: true })).toContainText(
    name,
  );
  await page.keyboard.press('Enter');
  await expect(editorOf(page).getByRole('textbox', { name: /^Source of/ })).toBeFocused();
}

/** Finds text in the open file and types other text in its place. */
export async function replaceText(page: Page, old: string, text: string) {
  await expect(editorOf(page)).toContainText(old.split(' ').at(-1)!);
  await page.keyboard.press('ControlOrMeta+F');
  await editorOf(page).getByRole('textbox', { name: 'Find' }).fill(old);
  await expect(editorOf(page).locator('.matchesCount')).toHaveText(/^\d+ of/);
  await page.keyboard.press('Enter');
  await page.keyboard.press('Escape');
  await page.keyboard.press('Backspace');
  await page.keyboard.type(text);
}
