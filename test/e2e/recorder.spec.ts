import { startHost } from '../support/host.ts';
import { expectAccessible, panesOf } from './sessions-screen.ts';
import { expect, test } from './support/fixture.ts';

test('a call through the recorder is stored, and pasted chat grounds it', async ({ page, app }) => {
  const host = await startHost(() => '{}');
  try {
    const { transcript, argument } = panesOf(page);
    await page.getByRole('button', { name: 'Record calls' }).click();
    await page.getByLabel('Your application').fill(host.url);
    await page.getByLabel("Recorder's port").fill('0');
    await page.getByRole('button', { name: 'Start recording' }).click();
    const dialog = page.getByRole('dialog', { name: 'Recording' });
    await expect(dialog).toContainText('confiqure listen --forward http://127.0.0.1:');

    const { address } = (await app.call('recorder.status', {}))!;
    const body = '{"sku": "MUG-12", "bags": 40}';
    const headers = { 'X-Confiqure-Operation': 'restock', 'X-Confiqure-End-User': 'seller-42' };
    await fetch(`${address}/api/chat/catalog/restock`, { method: 'POST', headers, body });
    expect(host.requests).toMatchObject([{ body }]);
    await expect(dialog).toContainText('1 call so far');
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'restock' }).click();
    await expect(transcript.getByRole('heading', { name: 'seller-42' })).toBeVisible();

    await page.getByRole('button', { name: 'Paste chat' }).click();
    await page
      .getByRole('textbox', { name: 'Chat text' })
      .fill('You: Hi\nBot: Hello\nYou: Add 40 to MUG-12\nBot: Done');
    const rows = page.getByRole('list', { name: 'The chat with its calls' }).getByRole('listitem');
    await expect(rows.nth(3)).toContainText('restock');
    await page.getByRole('button', { name: 'Move call 1 later' }).click();
    await expect(rows.nth(4)).toContainText('restock');
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Place the chat' }).click();
    await expect(transcript).toContainText('Add 40 to MUG-12');
    await transcript.getByText('restock').first().click();
    await argument('sku').getByRole('cell').first().click();
    await expect(transcript.locator('mark')).toHaveText('MUG-12');

    await page.getByRole('button', { name: 'Recording: 1 call' }).click();
    await page.getByRole('button', { name: 'Stop recording' }).click();
    await expect(page.getByRole('button', { name: 'Recording: 1 call' })).toBeHidden();
    await expect(fetch(address)).rejects.toThrow();
  } finally {
    await host.close();
  }
});
