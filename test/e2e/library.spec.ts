import type { Page } from '@playwright/test';
import { expectAccessible, openSession, panesOf, saveRecordings } from './sessions-screen.ts';
import { expect, test } from './support/fixture.ts';

async function filterBy(page: Page, facet: string, value: string) {
  await page.getByRole('button', { name: 'Filter', exact: true }).click();
  await page.getByRole('menuitem', { name: facet }).click();
  await page.getByRole('menuitemradio', { name: value }).press('Enter');
}

test.describe('with the example’s sessions', () => {
  test.use({ namesProject: false });

  test('searches, and lights the match', async ({ page }) => {
    const { library, sessions, transcript } = panesOf(page);
    await expect(sessions.first()).toBeVisible();
    await page.keyboard.press('/');
    await page.keyboard.type('second thoughts');
    await expect(sessions).toHaveText([/confirmation-card/]);
    await page.keyboard.press('Enter');
    await expect(transcript.locator('mark')).toHaveText('second thoughts');

    await library.getByRole('searchbox').fill('"zebra* OR (');
    await expect(library).toContainText('No session matches');
    await library.getByRole('button', { name: 'Clear the filters' }).click();
    await expect(sessions.first()).toContainText('invented-id');
  });

  test('filters by verdict, finding and function, from the menu and the overview', async ({
    page,
  }) => {
    const { library, sessions, inspector } = panesOf(page);
    await filterBy(page, 'Verdict', 'Rejected');
    await filterBy(page, 'Function', 'CatalogTool__restock');
    await expect(sessions).toHaveText([/invented-id/, /bad-conversion/]);
    await filterBy(page, 'Finding', 'Ungrounded');
    await expect(sessions).toHaveText([/invented-id/]);
    await expectAccessible(page);

    const chips = library.getByRole('button', { name: 'Remove the filter' });
    for (let left = 3; left > 0; left--) await chips.first().click();
    await library.getByRole('button', { name: 'Overview' }).click();
    await page.getByRole('button', { name: 'buyLabel' }).first().click();
    await expect(sessions).toHaveText([/closed-gate/]);
    await expect(inspector).toContainText('Gate closed');
  });

  test('keeps a title, tags and a note across a restart', async ({ page, app }) => {
    await openSession(page, 'clean-run');
    await page.keyboard.press('F2');
    await page.getByLabel('Title').fill('Maya’s <order>');
    await page.getByLabel('Note').fill('Ask the café about it');
    await page.getByLabel('Tags').fill('#demo, needs review,');
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    await expect(page.getByRole('dialog')).toBeHidden();

    const again = await app.restart();
    const { sessions, transcript } = panesOf(again);
    await filterBy(again, 'Tag', '#needs review');
    await expect(sessions).toHaveText([/Maya’s <order>.*#demo/]);
    await expect(transcript).toContainText('Ask the café about it');
  });

  test('deletes with undo, and restores later', async ({ page }) => {
    const { sessions, transcript } = panesOf(page);
    const session = sessions.filter({ hasText: 'bad-conversion' });
    await openSession(page, 'bad-conversion');
    await page.keyboard.press('Delete');
    await expect(session).toBeHidden();
    await expect(transcript.getByRole('heading', { name: 'unexpected-reply' })).toBeVisible();
    await page.getByRole('button', { name: 'Undo' }).click();
    await expect(session).toHaveAttribute('aria-selected', 'true');

    await page.getByRole('button', { name: 'Library actions' }).click();
    await page.getByRole('menuitem', { name: /^Delete the \d+ listed sessions/ }).click();
    await expect(page.getByText('No sessions yet')).toBeVisible();
    await page.getByRole('button', { name: 'Library actions' }).click();
    await page.getByRole('menuitemradio', { name: 'Show deleted sessions' }).click();
    await transcript.getByRole('button', { name: 'Restore' }).click();
    await page.getByRole('button', { name: 'Remove the filter Deleted' }).click();
    await expect(sessions).toHaveText([/bad-conversion/]);
  });

  test('exports a session with every digit', async ({ page, app }) => {
    await openSession(page, 'confirmation-card');
    await page.getByRole('button', { name: 'Session actions' }).click();
    const text = await app.savedFile(() =>
      page.getByRole('menuitem', { name: 'Export as a scenario' }).click(),
    );
    expect(text).toContain('call: CatalogTool__setPrice');
    expect(text).toContain('price: 15.90');
  });
});

test.describe('with more sessions than one page holds', () => {
  const lines = Array.from({ length: 1000 }, (_, index) =>
    JSON.stringify({ scenario: 1, id: `chat-${index}`, events: [{ user: `Hello ${index}` }] }),
  );
  test.use({ projectFiles: { 'many.jsonl': lines.join('\n') } });

  test('the keys reach both ends', async ({ page, app }) => {
    const { sessions, transcript } = panesOf(page);
    saveRecordings(app, 'many.jsonl');
    await openSession(page, 'chat-999');
    await page.keyboard.press('End');
    await expect(transcript.getByRole('heading', { name: 'chat-0' })).toBeVisible();
    await page.keyboard.press('ArrowUp');
    await expect(page.getByRole('option', { selected: true })).toContainText('chat-1');
    expect(await sessions.count()).toBeLessThan(50);
    await page.keyboard.press('Home');
    await expect(transcript.getByRole('heading', { name: 'chat-999' })).toBeVisible();
  });
});
