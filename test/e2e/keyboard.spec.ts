import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Locator, Page } from '@playwright/test';
import { panesOf } from './sessions-screen.ts';
import { expect, test } from './support/fixture.ts';
import { editorOf } from './support/workbench.ts';

test.use({ namesProject: false });

const MAX_TABS = 12;

/** Presses a key, and expects the focus to land on the target. */
async function press(key: string, target: Locator): Promise<void> {
  await target.page().keyboard.press(key);
  await expect(target).toBeFocused();
}

/** Fails if the target is more than a few Tab stops away. */
async function tabTo(target: Locator, key: 'Tab' | 'Shift+Tab' = 'Tab'): Promise<void> {
  await expect(target).toBeVisible();
  for (let count = 0; count < MAX_TABS; count++) {
    await target.page().keyboard.press(key);
    if (await target.evaluate((element) => element.matches(':focus'))) break;
  }
  await expect(target).toBeFocused();
}

async function typeInto(field: Locator, text: string, key?: 'Shift+Tab'): Promise<void> {
  await tabTo(field, key);
  await field.page().keyboard.type(text);
}

/** Chooses from the palette that the shortcut opens. */
async function pick(page: Page, shortcut: string, name: string): Promise<void> {
  const field = page.getByRole('dialog').getByRole('combobox');
  await press(shortcut, field);
  await page.keyboard.type(name);
  const match = page.getByRole('dialog').getByRole('option', { selected: true });
  await expect(match).toContainText(name);
  await expect(field).toHaveAttribute('aria-activedescendant', (await match.getAttribute('id'))!);
  await page.keyboard.press('Enter');
}

test('the tutorial can be followed by keys alone', async ({ page, app }) => {
  const { keyboard } = page;
  const { transcript, inspector, argument } = panesOf(page);
  const tab = (name: string): Locator => page.getByRole('tab', { name });
  const option = (name: string): Locator => page.getByRole('option', { name });

  await test.step('read a refusal', async () => {
    const details = inspector.locator('> [tabindex="0"]');
    await expect(argument('sku')).toContainText('Ungrounded');
    await press('F6', page.getByRole('listbox', { name: 'Sessions' }));
    await press('F6', transcript.getByRole('group', { name: 'Events' }));
    await press('F6', details);

    await tabTo(argument('sku').getByRole('button', { name: 'Close to something seen' }));
    await keyboard.press('Enter');
    await expect(transcript.locator('mark')).toHaveText('ETH-GUJI-1000');
    await tabTo(argument('batch').getByRole('button', { name: 'User’s words' }));
    await keyboard.press('Space');
    await expect(transcript.locator('mark')).toHaveText('R-0412');

    // The link that had the focus goes with its call.
    await press('j', details);
    await expect(inspector).toContainText('POST /api/chat/catalog/restock');
  });

  const source = editorOf(page).getByRole('textbox', { name: /^Source of/ });
  await test.step('see what a rename breaks', async () => {
    await tabTo(argument('bags').getByRole('button', { name: 'int' }));
    await press('Enter', source);
    await expect(source).toHaveAccessibleName(/Restock\.java/);
    await expect(page.getByText('leaves the editor')).toBeVisible();
    for (const _letter of 'bags') await keyboard.press('Shift+ArrowRight');
    await keyboard.type('count');
    await expect(editorOf(page)).toContainText('int count,');

    await press('F6', tab('Problems'));
    await press('ArrowRight', tab('Impact'));
    const changes = page.getByRole('listbox', { name: 'Calls that would change' });
    await expect(changes.getByRole('option')).toHaveText([/"count"/, /"count"/]);
    await press('Tab', changes);
    await press('Shift+F6', source);
    await keyboard.press('ControlOrMeta+Z');
    await expect(page.getByText('No unsaved edits')).toBeVisible();
  });

  await test.step('try a call', async () => {
    const preview = page.getByRole('region', { name: 'Preview' });
    const field = (name: string): Locator => preview.getByRole('textbox', { name, exact: true });
    await pick(page, 'ControlOrMeta+P', 'restock');
    await expect(source).toHaveAccessibleName(/CatalogTool\.java/);
    await expect(source).toBeFocused();
    await expect(preview.getByRole('heading', { level: 2 })).toHaveText('CatalogTool__restock');
    await press('F6', tab('Impact'));
    await press('F6', tab('Contract'));
    await press('End', tab('Try it'));

    await typeInto(field('sku'), 'ABC-123');
    await typeInto(field('bags'), '3');
    await expect(preview.locator('output')).toHaveText('Rejected1 error');
    await typeInto(field('What the user said'), 'Add 3 bags of ABC-123', 'Shift+Tab');
    await expect(preview.locator('output')).toHaveText('Accepted');
  });

  await test.step('play a conversation', async () => {
    const composer = page.getByRole('region', { name: 'Composer' });
    const operation = composer.getByRole('combobox', { name: 'Operation' });
    const field = (name: string): Locator => composer.getByLabel(name, { exact: true });
    const verdict = composer.getByLabel('Verdict if sent');
    await press('ControlOrMeta+3', page.getByRole('button', { name: 'Start' }));
    await press('Enter', field('The user’s words'));
    await keyboard.type('Put the small Guji at 17.50');
    await keyboard.press('Enter');
    await expect(transcript.getByRole('list')).toContainText('Put the small Guji at 17.50');

    await press('Shift+Tab', tab('User'));
    await press('ArrowRight', tab('Call'));
    await press('Tab', operation);
    await press('Enter', option('CatalogTool__search'));
    await press('Enter', operation);
    await typeInto(field('name'), 'Guji');
    await expect(verdict).toHaveText('Accepted');
    await keyboard.press('Enter');
    await expect(transcript).toContainText('ETH-GUJI-250');

    await tabTo(operation, 'Shift+Tab');
    await press('Enter', option('CatalogTool__search'));
    await press('ArrowDown', option('CatalogTool__restock'));
    await press('ArrowDown', option('CatalogTool__setPrice'));
    await press('Enter', operation);
    await typeInto(field('price'), '17.50');
    await typeInto(field('sku'), 'GUJI-SMALL-1', 'Shift+Tab');
    await expect(composer).toContainText('"GUJI-SMALL-1" is not in');
    await expect(verdict).toHaveText('Rejected');
    await keyboard.press('ControlOrMeta+A');
    await keyboard.type('ETH-GUJI-250');
    await expect(verdict).toHaveText('Unconfirmed');
    await keyboard.press('Enter');

    await expect(transcript.getByRole('button', { name: 'Accept', exact: true })).toBeEnabled();
    await pick(page, 'ControlOrMeta+K', 'Accept the card');
    await expect(transcript).toContainText('The user said yes');
    await expect(field('sku')).toBeFocused();

    await pick(page, 'ControlOrMeta+K', 'Save as test');
    await expect(page.getByRole('textbox', { name: 'File in the project' })).toBeFocused();
    await keyboard.type('conversations/by-keys.yaml');
    await press('Enter', field('sku'));
    const saved = join(app.dataFolder, 'example/conversations/by-keys.yaml');
    expect(readFileSync(saved, 'utf8')).toContain('call: CatalogTool__setPrice');

    await press('F9', page.getByRole('region', { name: 'Notifications' }).getByRole('list'));
    await tabTo(page.getByRole('button', { name: 'Dismiss' }));
    await press('Enter', field('sku'));
  });

  await test.step('go to a screen for the first time', async () => {
    await press('ControlOrMeta+4', page.getByRole('listbox', { name: 'Target' }));
  });
});
