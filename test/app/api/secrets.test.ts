import { expect, onTestFinished, test, vi } from 'vitest';
import { writeConversations } from '../../../app/conversation/write.ts';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';
import { LOOKUP, SHOP, SHOP_FILE } from '../store/shop.ts';

const HOUR_MS = 60 * 60 * 1000;
const LATE = SHOP.replace('Query(String', 'Query(@Confiqure.Secret String');

async function consoleWithSession() {
  const folder = tempFolder({ [SHOP_FILE]: SHOP });
  const { call } = testConsole({ projectFolder: folder });
  const { id } = await call('import.start', {});
  const base64 = Buffer.from(writeConversations([LOOKUP], 'scenario')).toString('base64');
  await call('import.append', { id, file: 'a.yaml', base64, isLast: true });
  await call('import.end', { id });
  async function save(text: string) {
    const { disk } = await call('editor.open', { folder, path: SHOP_FILE });
    await call('editor.save', { folder, path: SHOP_FILE, text, base: disk.version });
  }
  const exported = async () => (await call('session.export', { id: 1, format: 'scenario' })).text;
  return { call, save, exported };
}

test.each([
  [23, 'Any teapots?'],
  [25, 'Any secret_ref:title?'],
])('an annotation that is taken back after %i hours leaves "%s"', async (hours, text) => {
  const { save, exported } = await consoleWithSession();
  await save(LATE);
  expect(await exported()).not.toContain('teapots');

  vi.setSystemTime(Date.now() + hours * HOUR_MS);
  onTestFinished(() => void vi.useRealTimers());
  await exported();
  await save(SHOP);
  expect(await exported()).toContain(text);
});

test('an import waits until a syntax error that may hide a secret is mended', async () => {
  const { call, save } = await consoleWithSession();
  await save(SHOP.replace('record Login', 'record record Login'));
  await expect(call('import.start', {})).rejects.toThrow('may hide a @Confiqure.Secret property');
  await save(SHOP);
  await expect(call('import.start', {})).resolves.toEqual({ id: 2 });
});
