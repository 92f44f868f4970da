import { expect, test } from 'vitest';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';

test('two consoles on one data folder keep each other’s changes', async () => {
  const dataFolder = tempFolder();
  const [first, second] = [testConsole({ dataFolder }), testConsole({ dataFolder })];
  await first.call('preferences.update', { theme: 'dark', screen: 'export' });
  await second.call('preferences.update', { screen: 'contracts' });
  expect(await first.call('preferences.read', {})).toEqual({ theme: 'dark', screen: 'contracts' });
});

test.each([
  ['{"theme":', {}],
  ['[1]', {}],
  ['\uFEFF{"theme":"dark"}\r\n', { theme: 'dark' }],
])('a file that holds %j reads as %j', async (text, expected) => {
  const { call } = testConsole({ dataFolder: tempFolder({ 'preferences.json': text }) });
  expect(await call('preferences.read', {})).toEqual(expected);
});
