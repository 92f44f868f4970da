import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { refusal, startModel } from '../support/model.ts';
import { expectAccessible, openSession, panesOf, saveRecordings } from './sessions-screen.ts';
import { expect, test } from './support/fixture.ts';

function screenOf(page: Page) {
  const composer = page.getByRole('region', { name: 'Composer' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => composer.getByLabel(name, { exact: true });
  async function choose(label: string, option: string) {
    await page.getByRole('combobox', { name: label }).click();
    await page.getByRole('option', { name: option }).click();
  }
  async function draft(operation: string, values: Record<string, string>) {
    await composer.getByRole('tab', { name: 'Call' }).click();
    await choose('Operation', operation);
    for (const [name, value] of Object.entries(values)) await field(name).fill(value);
  }
  return {
    ...panesOf(page),
    composer,
    button,
    field,
    choose,
    draft,
    dialog: page.getByRole('dialog'),
    verdict: composer.getByRole('status', { name: 'Verdict if sent' }),
    show: () => page.getByRole('navigation').getByText('Simulate').click(),
    say: async (words: string) => {
      await composer.getByRole('tab', { name: 'User' }).click();
      await field('The user’s words').fill(words);
      await button('Send').click();
      await expect(panesOf(page).transcript).toContainText(words);
    },
  };
}

test('a flow is played by hand, saved as a test, and replayed', async ({ page, app }) => {
  const { show, button, say, draft, field, verdict, transcript, inspector, dialog } =
    screenOf(page);
  await show();
  await expectAccessible(page);
  await button('Start').click();
  await say('Put the small Guji at 17.50');
  await draft('CatalogTool__search', { name: 'Guji' });
  await expect(verdict).toHaveText('Accepted');
  await button('Call').click();
  await expect(transcript).toContainText('ETH-GUJI-250');

  await draft('CatalogTool__setPrice', { sku: 'ETH-GUJI-S', price: '17.50' });
  await expect(verdict).toHaveText('Rejected');
  await button('Call').click();
  await expect(transcript).toContainText('Rejected');
  await expect(inspector).toContainText('Ungrounded');

  const offered = await field('sku').evaluate((input: HTMLInputElement) =>
    [...input.list!.options].map(({ value }) => value),
  );
  expect(offered.slice(0, 2)).toEqual(['ETH-GUJI-250', 'ETH-GUJI-1000']);
  await field('sku').fill(offered[0]!);
  await expect(verdict).toHaveText('Unconfirmed');
  await button('Call').click();
  await expect(transcript).toContainText('Change this price in the live shop?');
  await expectAccessible(page);
  await button('Accept').click();
  await expect(inspector).toContainText('/api/chat/catalog/price');
  await expect(button('Stop')).toBeHidden();

  await button('Save as test…').click();
  await dialog.getByLabel('File in the project').fill('tests/price.yaml');
  await button('Save').click();
  await expect(dialog).toBeHidden();
  const file = join(app.projectFolder, 'tests/price.yaml');
  expect(readFileSync(file, 'utf8').match(/expect:/g)).toHaveLength(3);
  const replay = ['out/main/cli.js', 'replay', file, '--project', app.projectFolder];
  const { status, stdout } = spawnSync(process.execPath, replay, { encoding: 'utf8' });
  expect(stdout).toContain('3 calls: 2 accepted, 1 rejected');
  expect(status).toBe(0);
});

test('a stored session is forked at its refused call, and compared with the fork', async ({
  page,
  app,
}) => {
  const { button, transcript, inspector, dialog } = screenOf(page);
  saveRecordings(app, 'conversations/01-invented-id.yaml');
  await openSession(page, 'invented-id');
  const refused = transcript.getByRole('listitem').filter({ hasText: 'Rejected' });
  await refused.getByRole('button', { name: 'Fork here…' }).click();
  await dialog.getByLabel('Arguments').fill('{"sku":"ETH-GUJI-250","bags":12}');
  await button('Fork').click();
  await expect(transcript.getByRole('heading', { name: 'Fork of invented-id' })).toBeVisible();
  await expect(inspector).toContainText('Accepted');
  await expect(transcript).not.toContainText('ETH-GUJI-1KG');

  await button('Compare with another session…').click();
  await dialog.getByRole('button', { name: /^invented-id/ }).click();
  await expect(dialog).toContainText('Differs in arguments, verdict, result');
  await expect(dialog).toContainText('3 of 6 events differ.');
  await expectAccessible(page);
});

test('a record opens a gate, and a typed result is checked', async ({ page }) => {
  const { show, button, say, draft, field, verdict, composer, inspector, dialog } = screenOf(page);
  await show();
  await button('Start').click();
  await page.getByRole('button', { name: 'ShippingTool__buyLabel is answered by' }).click();
  await page.getByRole('menuitemradio', { name: 'A result that you type' }).click();
  await say('Buy a label for order 1058');
  await draft('ShippingTool__buyLabel', {});
  await composer.getByRole('radio', { name: 'JSON' }).click();
  await field('Arguments as JSON').fill('{"orderId":1058,"service":"GROUND"}');
  await expect(inspector).toContainText('Set up shipping first');

  await composer.getByRole('tab', { name: 'Record' }).click();
  await composer.getByRole('radio', { name: 'JSON' }).click();
  await field('Values as JSON').fill('{"originZip":"97201","termsAccepted":true}');
  await button('Set the record').click();
  await composer.getByRole('tab', { name: 'Call' }).click();
  await expect(verdict).toHaveText('Accepted');
  await button('Call').click();
  await button('Type the result…').click();
  await dialog.getByLabel('Result').fill('["CP1"]');
  await button('Answer').click();
  await expect(inspector).toContainText(/unexpected shape/i);
});

test('a model plays through a refusal, a rate limit and a stop, and a crash loses nothing', async ({
  page,
  app,
}) => {
  const model = await startModel([
    { calls: [['CatalogTool__restock', { sku: 'COL-1', bags: 3 }]] },
    refusal(429, 'Slow down.'),
    { text: 'Let me look.', calls: [['CatalogTool__search', { name: 'Huila' }]] },
    { text: 'Shall I add them to', fault: 'stall' },
  ]);
  const { show, button, choose, say, transcript, dialog } = screenOf(page);
  await show();
  await choose('Who plays the model', 'A real model…');
  await choose('Provider', 'OpenAI-compatible server');
  await dialog.getByLabel('Address').fill(model.url);
  await dialog.getByLabel('Model name').fill('tiny');
  await expectAccessible(page);
  await button('Use this model').click();
  await choose('Opening tool class', 'CatalogTool');
  await button('Start').click();
  await say('Three more bags of Huila, the one from Colombia');
  await expect(transcript).toContainText('rate-limited');
  await button('Try again').click();
  await expect(transcript).toContainText('Shall I add them to');
  await button('Stop').click();
  await expect(button('Continue')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Setup' })).toContainText('4 requests');

  const restarted = screenOf(await app.restart({ crash: true }));
  await restarted.show();
  await expect(restarted.transcript).toContainText('COL-HUILA-250');
  await model.close();
});

test('the focus stays with the work as a flow is played by keyboard', async ({ page }) => {
  const { button, draft, field, transcript } = screenOf(page);
  await expect(page.getByText('No sessions yet')).toBeVisible();
  await page.keyboard.press('ControlOrMeta+3');
  await expect(button('Start')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(field('The user’s words')).toBeFocused();
  await page.keyboard.type('Put ETH-GUJI-250 at 17.50');
  await button('Send').press('Enter');
  await expect(field('The user’s words')).toBeFocused();

  await draft('CatalogTool__setPrice', { sku: 'ETH-GUJI-250', price: '17.50' });
  await button('Call').press('Enter');
  await expect(button('Accept')).toBeEnabled();
  await expect(button('Call')).toBeFocused();
  await button('Accept').press('Enter');
  await expect(transcript.getByRole('button', { name: /setPrice.*Accepted/ })).toBeFocused();
});

test('the Enter that asks for a real model presses nothing in its dialog', async ({ page }) => {
  const { show, dialog } = screenOf(page);
  const player = page.getByRole('combobox', { name: 'Who plays the model' });
  await show();
  await player.press('Enter');
  await expectAccessible(page);
  await page.getByRole('option', { name: 'A real model…' }).press('Enter');
  await expect(dialog.getByRole('combobox', { name: 'Provider' })).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(player).toBeFocused();
});
