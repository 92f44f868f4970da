import type { Page } from '@playwright/test';
import { freePort, postReply, startHost } from '../support/host.ts';
import type { Handler } from '../support/host.ts';
import { expectAccessible, openSession, panesOf } from './sessions-screen.ts';
import { test as base, expect } from './support/fixture.ts';

const huila = { sku: 'COL-HUILA-250', name: 'Colombia Huila', roast: 'MEDIUM', grams: 250 };

const shop: Handler = ({ path, body }, response) => {
  if (path.endsWith('/sales')) return response.writeHead(202).end();
  if (path.endsWith('/price')) return JSON.stringify({ ...huila, price: 15.5, bagsInStock: 11 });
  return response.writeHead(401).end(JSON.stringify({ message: `Refused ${body}` }));
};

const test = base.extend<{ host: Awaited<ReturnType<typeof startHost>> }>({
  async host({ app }, provide) {
    const host = await startHost(shop);
    await app.call('host.configure', { url: host.url, replyPort: await freePort() });
    await provide(host);
    await host.close();
  },
});
test.use({ namesProject: false });

async function openCall(page: Page, session: string, operation: string) {
  const { transcript, inspector } = panesOf(page);
  await openSession(page, session);
  await transcript.getByText(operation, { exact: true }).last().click();
  await expect(inspector.getByRole('heading', { name: operation })).toBeVisible();
  return inspector;
}

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

test('sends a call only after asking and a live yes, and shows how the reply differs', async ({
  page,
  host,
}) => {
  const inspector = await openCall(page, 'confirmation-card', 'setPrice');
  await press(page, 'Send to host…');
  await press(page, 'Change the host, end user or headers');
  await page.getByLabel('Your own headers').fill('Authorization: Bearer hunter2-token');
  await expect(page.getByRole('dialog')).toContainText('confiqure.base-url=http://127.0.0.1:');
  await expectAccessible(page);
  await press(page, 'Save');

  const asking = page.getByRole('dialog', { name: 'Send this call to the host?' });
  await expect(asking).toContainText(`${host.url}/api/chat/catalog/price`);
  await expect(asking).toContainText('owner-sam');
  await expect(asking).toContainText('Authorization');
  await press(page, 'Send');
  await expect(page.getByRole('dialog')).toContainText('Change this price in the live shop?');
  await page.keyboard.press('Enter');
  await expect(inspector).toContainText('Declined, so not sent');
  expect(host.requests).toEqual([]);

  await press(page, 'Send to host…');
  await press(page, 'Send');
  await press(page, 'Accept');
  await expect(inspector.getByRole('row', { name: '/bagsInStock 18 11' })).toBeInViewport();
  expect(host.requests).toMatchObject([
    {
      body: '{"sku":"COL-HUILA-250","price":15.50}',
      headers: { authorization: 'Bearer hunter2-token' },
    },
  ]);
  await inspector.getByText('Request and response').click();
  await expect(inspector).toContainText('secret_ref:header-Authorization');
  await expectAccessible(page);
});

test('takes a masked secret, and shows a failure without it', async ({ page, host }) => {
  const inspector = await openCall(page, 'closed-gate', 'connectCarrier');
  await press(page, 'Send to host…');
  const secret = page.getByLabel('Value of secret_ref:carrier-key');
  await expect(secret).toHaveAttribute('type', 'password');
  await secret.fill('pk_hunter2');
  await secret.press('Enter');

  await expect(inspector).toContainText('The host answered 401 Unauthorized');
  await expect(inspector).toContainText('Add the header');
  expect(host.requests[0]?.body).toContain('pk_hunter2');
  expect(await page.content()).not.toContain('pk_hunter2');
});

test('an async call waits for its reply, and can be cancelled from the status bar', async ({
  page,
  host,
}) => {
  const inspector = await openCall(page, 'clean-run', 'salesReport');
  async function send() {
    await press(page, 'Send to host…');
    await press(page, 'Send');
    await expect(inspector).toContainText('Waiting for its reply');
  }
  await send();
  await page.getByRole('button', { name: '1 live call' }).click();
  await page.getByRole('menuitem', { name: 'Cancel ReportsTool__salesReport' }).click();
  await expect(inspector).toContainText('The call was cancelled.');

  await send();
  await postReply(host.requests[1]!, '{"result":{"orders":3,"revenue":111}}');
  await expect(inspector).toContainText('The same as the recorded reply.');
});

test('a browser operation takes a typed result, and is never posted', async ({ page, host }) => {
  const inspector = await openCall(page, 'clean-run', 'openProduct');
  await press(page, 'Answer as the page…');
  await expect(page.getByRole('dialog')).toContainText('CatalogTool.openProduct');
  await page.getByLabel('What the handler returns').fill('{"link": "/products/1"}');
  await press(page, 'Check the result');

  await expect(inspector).toContainText('The reply has no value for "url"');
  expect(host.requests).toEqual([]);
});
