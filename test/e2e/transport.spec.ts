import { expect, test } from './support/fixture.ts';

const unknownCall = 'no.such' as any;

test('the page reaches the console after a reload and after a restart', async ({ app }) => {
  await app.page.reload();
  await expect(app.call(unknownCall, {})).rejects.toThrow('no call named no.such');
  const page = await app.restart();
  await expect(page.locator('#root')).not.toBeEmpty();
  await expect(app.call(unknownCall, {})).rejects.toThrow('no call named no.such');
});
