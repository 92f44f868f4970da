import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expectAccessible, panesOf } from './sessions-screen.ts';
import { expect, test } from './support/fixture.ts';

const recording = (id: string) =>
  `${JSON.stringify({
    id,
    messages: [
      { role: 'user', content: 'Add 5 bags of the café blend' },
      {
        role: 'assistant',
        content: [
          {
            type: 'tool_use',
            id: 'c',
            name: 'CatalogTool__restock',
            input: { sku: 'ZX-99', bags: 5 },
          },
        ],
      },
    ],
  })}\n`;

const file = (name: string, text: string) => ({
  name,
  mimeType: 'text/plain',
  buffer: Buffer.from(text),
});

async function choose(page: Page, button: string, files: Parameters<Page['setInputFiles']>[1]) {
  await page.getByRole('button', { name: 'Import recordings' }).first().click();
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: button }).click();
  await (await chooser).setFiles(files as string[]);
}

test.use({
  projectFiles: {
    'logs/monday.jsonl': recording('monday'),
    'logs/older/sunday.json': recording('sunday'),
    'logs/notes.md': 'Not a recording',
  },
});

test('chosen files are imported once, and a broken line is named', async ({ page }) => {
  const { sessions, inspector } = panesOf(page);
  const chats = file('chats.log', `${recording('first')}{"messages": [\n${recording('second')}`);
  await choose(page, 'Choose files', [chats]);

  const report = page.getByRole('dialog', { name: 'The import met 1 problem' });
  await expect(report).toContainText('Imported 2 conversations.');
  await expect(report.getByRole('listitem')).toContainText(/chats\.log:2.*not valid JSON/);
  await expectAccessible(page);
  await report.getByRole('button', { name: 'Done' }).click();
  await expect(inspector).toContainText('Ungrounded');

  await choose(page, 'Choose files', [chats]);
  await expect(report).toContainText('2 conversations were in the library already.');
  await page.keyboard.press('Escape');
  await expect(sessions).toHaveCount(2);
});

test('a folder, pasted text and a dropped file are imported', async ({ page, app }) => {
  const { sessions, transcript, library } = panesOf(page);
  await choose(page, 'Choose a folder', join(app.projectFolder, 'logs'));
  await expect(sessions).toHaveCount(2);

  await page.keyboard.press('ControlOrMeta+i');
  await page
    .getByLabel('Or paste a recording')
    .fill('scenario: 1\nid: typed\nevents:\n  - user: Hi');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Import the text' }).click();
  await expect(transcript.getByRole('heading', { name: 'typed' })).toBeVisible();

  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new (globalThis as any).DataTransfer();
    transfer.items.add(new File([text], 'dropped.json'));
    return transfer;
  }, recording('dropped'));
  await library.dispatchEvent('dragover', { dataTransfer });
  await expect(page.getByText('Drop to import')).toBeVisible();
  await library.dispatchEvent('drop', { dataTransfer });
  await expect(transcript.getByRole('heading', { name: 'dropped' })).toBeVisible();

  await library.evaluate((target, text) => {
    const { ClipboardEvent, DataTransfer } = globalThis as any;
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    target.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, recording('pasted'));
  await expect(transcript.getByRole('heading', { name: 'pasted' })).toBeVisible();
  await expect(sessions).toHaveCount(5);
});

test('a large import shows its progress, and a cancel keeps what was read', async ({
  page,
  app,
}) => {
  const total = 60_000;
  const text = Array.from({ length: total }, (_, index) => recording(`chat-${index}`)).join('');
  await choose(page, 'Choose files', [file('large.jsonl', text)]);

  const progress = page.getByRole('region', { name: 'Import' });
  await expect(progress).toContainText(/large\.jsonl.*[1-9]\d\d conversations/);
  await progress.getByRole('button', { name: 'Cancel' }).click();
  await expect(page.getByText(/^Cancelled\. Imported/)).toBeVisible();
  const stored = (await app.call('session.list', {})).total;
  expect(stored).toBeGreaterThan(0);
  expect(stored).toBeLessThan(total);
});

test('the keys of a transcript work after a project’s first import', async ({ page }) => {
  await expect(page.getByRole('button', { name: 'Import a recording' })).toBeFocused();
  await page.keyboard.press('Enter');
  await page.getByLabel('Or paste a recording').fill(recording('first'));
  await page.getByRole('button', { name: 'Import the text' }).press('Enter');
  await expect(panesOf(page).transcript.getByRole('group', { name: 'Events' })).toBeFocused();
});
