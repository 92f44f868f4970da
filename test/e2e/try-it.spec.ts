import type { Page } from '@playwright/test';
import { expect, test } from './support/fixture.ts';
import { goTo, showContracts } from './support/workbench.ts';

const shape = (kind: string, size: string) => ({
  title: kind,
  type: 'object',
  properties: { kind: { const: kind }, [size]: { type: 'number' } },
  required: ['kind'],
});
const drawSchema = {
  type: 'object',
  properties: {
    note: { type: ['string', 'null'] },
    sizes: { type: 'array', items: { type: 'number' } },
    counts: { type: 'object', additionalProperties: { type: 'integer' } },
    shape: { oneOf: [shape('circle', 'radius'), shape('square', 'side')] },
    inner: { $ref: '#' },
  },
};

test.use({
  projectFiles: {
    'toolclass.json': '{ "toolLists": ["tools.json"] }',
    'tools.json': JSON.stringify([{ name: 'draw', input_schema: drawSchema }], null, 2),
  },
});

async function tryIt(page: Page, operation: string) {
  await showContracts(page);
  await goTo(page, operation);
  await page.getByRole('tab', { name: 'Try it' }).click();
  const form = page.getByRole('region', { name: 'Preview' });
  return { form, verdict: form.getByRole('status').first() };
}

async function choose(page: Page, select: string, option: string) {
  await page.getByRole('combobox', { name: select }).click();
  await page.getByRole('option', { name: option }).click();
}

test('the engine follows the user’s words and the record', async ({ page }) => {
  const { form, verdict } = await tryIt(page, 'buyLabel');
  await form.getByRole('textbox', { name: 'orderId' }).fill('9007199254740993');
  await form.getByRole('combobox', { name: 'service' }).click();
  await page.getByRole('listbox').getByRole('option').first().click();
  await expect(verdict).toHaveText('Rejected2 errors');

  await form.getByLabel('What the user said').fill('A label for 9007199254740993, please');
  await expect(verdict).toHaveText('Rejected1 error');
  await form.getByRole('textbox', { name: 'originZip' }).fill('23510');
  await choose(page, 'termsAccepted', 'true');
  await expect(verdict).not.toContainText('Rejected');
});

test('the form builds any shape, and tells absent from null from empty', async ({ page }) => {
  const { form } = await tryIt(page, 'draw');
  await form.getByRole('button', { name: 'Add to sizes' }).click();
  await form.getByRole('textbox', { name: 'sizes 0' }).clear();
  await page.keyboard.type('19.90');
  await form.getByRole('button', { name: 'Add to counts' }).click();
  await form.getByRole('textbox', { name: 'Key 1 of counts' }).fill('__proto__');
  await page.keyboard.press('Enter');
  await choose(page, 'Kind of shape', 'square');
  await form.getByRole('button', { name: 'note is absent' }).click();
  await page.getByRole('menuitemradio', { name: 'null' }).click();
  await form.getByRole('button', { name: 'Fill in inner' }).click();
  await form.getByRole('button', { name: 'inner note is absent' }).click();
  await page.getByRole('menuitemradio', { name: 'empty' }).click();

  await form.getByRole('radio', { name: 'JSON' }).click();
  expect((await form.getByLabel('Arguments as JSON').inputValue()).replaceAll(/\s/g, '')).toBe(
    '{"sizes":[19.90],"counts":{"__proto__":0},"shape":{"kind":"square"},"note":null,"inner":{"note":""}}',
  );
});

test('a pasted call finds its function, and its secret is never shown', async ({ page }) => {
  const { form, verdict } = await tryIt(page, 'restock');
  await form.getByRole('radio', { name: 'JSON' }).click();
  const args = JSON.stringify({ accountNumber: 'AC-77', apiKey: 'sk-tide-0042' });
  await form
    .getByLabel('Arguments as JSON')
    .fill(
      JSON.stringify({ function: { name: 'OnboardingTool__connectCarrier', arguments: args } }),
    );

  await expect(form.getByLabel('apiKey', { exact: true })).toHaveAttribute('type', 'password');
  await form.getByLabel('What the user said').fill('My account is AC-77');
  await expect(verdict).toHaveText('Accepted');
  await form.getByRole('radio', { name: 'JSON' }).click();
  await expect(form).toContainText('secret_ref:apiKey');
  expect(await form.innerHTML()).not.toContain('sk-tide');
});
