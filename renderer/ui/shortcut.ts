/** Shortcuts read `Mod+Shift+P`, `F8` or `Alt+ArrowDown`. `Mod` is Command on a Mac and Control elsewhere. */
export const IS_MAC: boolean = navigator.platform.startsWith('Mac');

type KeyPress = Pick<KeyboardEvent, 'key' | 'code' | 'ctrlKey' | 'metaKey' | 'altKey' | 'shiftKey'>;

export function matchesShortcut(press: KeyPress, shortcut: string, isMac = IS_MAC): boolean {
  const parts = shortcut.split('+');
  const key = parts.at(-1) ?? '';
  const hasMod = parts.includes('Mod');
  // Which symbols and digits need Shift depends on the keyboard's layout.
  const isSymbol = /^[^A-Za-z]$/.test(key);
  // Option on a Mac, and any non-Latin layout, types another character than the key's name.
  const typed = /^[ -~]+$/.test(press.key) ? press.key : press.code.replace(/^(Key|Digit)/, '');
  return (
    typed.toLowerCase() === key.toLowerCase() &&
    press.metaKey === (hasMod && isMac) &&
    press.ctrlKey === (hasMod && !isMac) &&
    press.altKey === parts.includes('Alt') &&
    (isSymbol || press.shiftKey === parts.includes('Shift'))
  );
}

const KEY_LABELS: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
  ...(IS_MAC ? { Mod: '⌘', Alt: '⌥', Shift: '⇧' } : { Mod: 'Ctrl' }),
};

export function keyLabelsOf(shortcut: string): string[] {
  return shortcut.split('+').map((key) => KEY_LABELS[key] ?? key);
}
