import type { Theme } from '../../ui/theme.ts';
import { monaco } from './monaco.ts';

const COLOR_TOKENS = {
  'editor.background': 'surface',
  'editor.foreground': 'text',
  'editor.lineHighlightBorder': 'surface',
  'editor.lineHighlightBackground': 'surface-sunken',
  'editorLineNumber.foreground': 'text-muted',
  'editorLineNumber.activeForeground': 'text',
  'editorIndentGuide.background1': 'border',
  'editorError.foreground': 'danger',
  'editorWarning.foreground': 'warning',
  'editorWidget.background': 'surface-raised',
  'editorWidget.border': 'border-strong',
  'list.activeSelectionBackground': 'surface-selected',
  'list.activeSelectionForeground': 'text',
  'list.highlightForeground': 'accent',
  'list.focusHighlightForeground': 'accent',
  'editorSuggestWidget.selectedIconForeground': 'text',
  focusBorder: 'accent',
};

const SYNTAX_TOKENS = {
  '': 'text',
  comment: 'text-muted',
  annotation: 'accent',
  keyword: 'syntax-keyword',
  'keyword.json': 'syntax-keyword',
  number: 'syntax-number',
  string: 'syntax-string',
  'string.key.json': 'syntax-key',
  'string.value.json': 'syntax-string',
};

/** Monaco takes only hexadecimal colours, so the page's tokens are read as the browser resolves them. */
export function applyEditorTheme(theme: Theme): void {
  const probe = document.body.appendChild(document.createElement('span'));
  probe.style.colorScheme = theme;
  function colorOf(token: string): string {
    probe.style.color = `var(--${token})`;
    const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
    return `#${channels.map((channel) => Number(channel).toString(16).padStart(2, '0')).join('')}`;
  }

  monaco.editor.defineTheme(theme, {
    base: theme === 'dark' ? 'vs-dark' : 'vs',
    inherit: true,
    colors: Object.fromEntries(
      Object.entries(COLOR_TOKENS).map(([key, token]) => [key, colorOf(token)]),
    ),
    rules: Object.entries(SYNTAX_TOKENS).map(([token, name]) => ({
      token,
      foreground: colorOf(name),
    })),
  });
  monaco.editor.setTheme(theme);
  probe.remove();
}
