import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inWindow, test } from './support/fixture.ts';
import { expectAccessible, openSession, panesOf, saveRecordings } from './sessions-screen.ts';

test.describe('a first start', () => {
  test.use({ namesProject: false });

  test('opens the example on a refused call, leads to evidence, and resumes after a restart', async ({
    page,
    app,
  }) => {
    const { transcript, inspector, argument } = panesOf(page);
    await expect(transcript.getByRole('heading', { name: 'invented-id' })).toBeVisible();
    await expect(inspector.getByRole('heading', { name: 'restock' })).toBeVisible();
    await expect(inspector.getByText('Rejected', { exact: true })).toBeVisible();
    await expect(inspector.getByRole('list', { name: 'Findings' })).toContainText('ETH-GUJI-1KG');
    await expect(argument('sku')).toContainText('Ungrounded');
    await expect(inspector).toContainText('Nothing is sent');

    await argument('batch').getByRole('cell').first().click();
    await expect(transcript.locator('mark')).toHaveText('R-0412');

    await page.keyboard.press('j');
    await expect(inspector).toContainText('POST /api/chat/catalog/restock');
    await argument('sku').getByRole('button', { name: 'Result of search' }).press('Enter');
    await expect(transcript.locator('mark')).toHaveText('ETH-GUJI-1000');

    await openSession(page, 'bad-conversion');
    await expect(inspector).toContainText('Wrong type');
    const again = panesOf(await app.restart());
    await expect(again.transcript.getByRole('heading', { name: 'bad-conversion' })).toBeVisible();
    await expect(again.inspector).toContainText('Wrong type');
    await expect(again.sessions.filter({ hasText: 'invented-id' })).toHaveCount(1);
  });

  test('shows conversions, gates, cards and replies, accessibly in both themes', async ({
    page,
  }) => {
    const { transcript, inspector, argument } = panesOf(page);
    const step = (name: string) =>
      inspector
        .getByRole('list', { name: 'Steps' })
        .getByRole('listitem')
        .filter({ hasText: name });

    await openSession(page, 'bad-conversion');
    await expect(step('Types').getByRole('img')).toHaveAccessibleName('Failed');
    await page.keyboard.press('j');
    await expect(argument('bags').getByRole('cell').first()).toHaveText('"24"→24');
    await expectAccessible(page);

    await openSession(page, 'closed-gate');
    await expect(step('Gates').getByRole('img')).toHaveAccessibleName('Failed');
    await expect(inspector.getByRole('definition').first()).toHaveText('null');
    await expectAccessible(page);

    await openSession(page, 'confirmation-card');
    await page.keyboard.press('j');
    await expect(inspector).toContainText('The user said no');
    await page.keyboard.press('j');
    await expect(inspector).toContainText('"price": 15.50');
    await expectAccessible(page);

    await openSession(page, 'unexpected-reply');
    await expect(transcript).toContainText('Unexpected shape');
    await expect(inspector.locator('mark')).toHaveText('"$54.00"');
    await expectAccessible(page);
  });
});

test('a saved edit re-runs the open session, and its first run can still be seen', async ({
  page,
  app,
}) => {
  const { transcript, inspector, argument } = panesOf(page);
  saveRecordings(app, 'conversations/02-bad-conversion.yaml');
  await expect(argument('bags')).toContainText('Wrong type');

  const file = join(app.projectFolder, 'src/main/java/example/tidewater/catalog/Restock.java');
  writeFileSync(file, readFileSync(file, 'utf8').replace('int bags', 'String bags'));
  await expect(argument('bags')).toContainText('Grounded');

  await page.keyboard.press('F8');
  await expect(inspector).toContainText('Not as the scenario expects');
  await page.keyboard.press('Shift+F8');
  await transcript.getByRole('button', { name: 'Show as first run' }).click();
  await expect(argument('bags')).toContainText('Wrong type');
});

test('choosing a type opens its source', async ({ page, app }) => {
  saveRecordings(app, 'conversations/02-bad-conversion.yaml');
  await panesOf(page).argument('bags').getByRole('button', { name: 'int', exact: true }).click();
  await expect(page.getByRole('button', { name: 'Contracts' })).toHaveAttribute('aria-current');
  await expect(page.getByText('public record Restock(')).toBeVisible();
});

test.describe('a long conversation', () => {
  const products = Array.from({ length: 20_000 }, (_, index) => ({ sku: `SKU-${index}` }));
  const events = [
    { user: 'Restock <b>everything</b>' },
    { call: 'CatalogTool__search', arguments: { name: 'everything' }, result: products },
    ...Array.from({ length: 20_000 }, (_, index) => ({ assistant: `Working on ${index}` })),
    { call: 'CatalogTool__restock', arguments: { sku: 'SKU-15000', bags: 1 } },
  ];
  test.use({ projectFiles: { 'long.json': JSON.stringify({ scenario: 1, id: 'long', events }) } });

  test('leads from its last call to a value deep in its first result', async ({ page, app }) => {
    const { transcript, argument } = panesOf(page);
    saveRecordings(app, 'long.json');
    await expect(transcript.getByText('Restock <b>everything</b>')).toBeVisible();
    await expect(transcript.getByRole('status')).toContainText('Call 1 of 2');

    await page.keyboard.press('j');
    await expect(transcript.getByRole('button', { name: 'restock' })).toBeInViewport();
    expect(await transcript.getByRole('listitem').count()).toBeLessThan(50);

    await argument('sku').getByRole('cell').first().click();
    await expect(transcript.locator('mark')).toHaveText('SKU-15000');
    await expect(transcript.locator('mark')).toBeInViewport();
  });
});

test.describe('a conversation of thousands of calls', () => {
  const events = Array.from({ length: 2000 }, (_, index) => [
    { user: `Find coffee${index}` },
    { call: 'CatalogTool__search', arguments: { name: `coffee${index}` }, result: [] },
  ]).flat();
  test.use({ projectFiles: { 'long.json': JSON.stringify({ scenario: 1, id: 'long', events }) } });

  test('Home and End reach its ends', async ({ page, app }) => {
    const { transcript } = panesOf(page);
    saveRecordings(app, 'long.json');
    await expect(transcript.getByRole('status')).toContainText('Call 1 of 2000');
    await transcript.getByRole('group', { name: 'Events' }).press('End');
    await expect(transcript.getByText('Find coffee1999')).toBeInViewport();
    await page.keyboard.press('Home');
    await expect(transcript.getByText('Find coffee0')).toBeInViewport();
  });

  test('its beginning stays as the user left it until something newer comes', async ({
    page,
    app,
  }) => {
    test.skip(inWindow, 'Only a socket can hold an answer back.');
    const { sessions, transcript, argument } = panesOf(page);
    const held: (() => void)[] = [];
    let isHolding = false;
    await page.routeWebSocket('**/api', (socket) => {
      const server = socket.connectToServer();
      socket.onMessage((message) => {
        if (isHolding && String(message).includes('"session.get"'))
          held.push(() => server.send(message));
        else server.send(message);
      });
    });
    await page.reload();
    saveRecordings(app, 'conversations');
    await openSession(page, 'invented-id');
    saveRecordings(app, 'long.json');
    await expect(sessions).toHaveCount(8);

    isHolding = true;
    await openSession(page, 'long');
    await expect(transcript.getByRole('status')).toHaveText('Checking the rest…');
    const before = held.length;
    await sessions.filter({ hasText: 'clean-run' }).click();
    await expect.poll(() => held.length).toBeGreaterThan(before);
    await expect(transcript.getByRole('heading', { name: 'long' })).toBeVisible();

    await openSession(page, 'long');
    await transcript.getByRole('button', { name: 'search' }).nth(2).click();
    await expect(argument('name')).toContainText('coffee2');
    await page.mouse.wheel(0, 2000);
    const inSight = transcript.getByText('Find coffee15');
    await expect(inSight).toBeInViewport();
    isHolding = false;
    for (const send of held) send();
    await expect(transcript.getByRole('status')).toContainText('Call 3 of 2000');
    await expect(argument('name')).toContainText('coffee2');
    await expect(inSight).toBeInViewport();
  });
});
