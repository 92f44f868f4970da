import { expect, inWindow, test } from './support/fixture.ts';

const unknownCall = 'no.such' as any;

test('the page reaches the console after a reload and after a restart', async ({ app }) => {
  await app.page.reload();
  await expect(app.call(unknownCall, {})).rejects.toThrow('no call named no.such');
  const page = await app.restart();
  await expect(page.locator('#root')).not.toBeEmpty();
  await expect(app.call(unknownCall, {})).rejects.toThrow('no call named no.such');
});

test('a page says so when its server has gone', async ({ page }) => {
  test.skip(inWindow, 'The window has no server.');
  let isGone = true;
  await page.routeWebSocket('**/api', (socket) =>
    isGone ? socket.close() : socket.connectToServer(),
  );
  await page.reload();
  await expect(page.getByText('Is toolclass serve still running?').first()).toBeVisible();
  isGone = false;
  await expect(page).toHaveTitle(/^shop/);
});
