import { expect, test } from 'vitest';
import { matchesShortcut } from '../../../renderer/ui/shortcut.ts';

const NO_KEYS = { code: '', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  ['Mod+K', { key: 'k', ctrlKey: true }, false, true],
  ['Mod+K', { key: 'k', metaKey: true }, true, true],
  ['Mod+K', { key: 'k', ctrlKey: true }, true, false],
  ['Mod+K', { key: 'K', ctrlKey: true, shiftKey: true }, false, false],
  ['Mod+K', { key: 'л', code: 'KeyK', ctrlKey: true }, false, true],
  ['J', { key: 'j', ctrlKey: true }, false, false],
  ['J', { key: 'h', code: 'KeyJ' }, false, false],
  ['F8', { key: 'F8', shiftKey: true }, false, false],
  ['Shift+F8', { key: 'F8', shiftKey: true }, false, true],
  ['/', { key: '/', code: 'Digit7', shiftKey: true }, false, true],
])('%s against %j (Mac: %s) is %s', (shortcut, press, isMac, expected) => {
  expect(matchesShortcut({ ...NO_KEYS, ...press }, shortcut, isMac)).toBe(expected);
});
