import * as monaco from 'monaco-editor/editor';
// oxlint-disable-next-line import/default -- Vite makes this export
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/java/register';
// oxlint-disable-next-line import/default -- Vite makes this export
import JsonWorker from 'monaco-editor/languages/features/json/json.worker?worker';
// `register.all` leaves out these two: the completion list, and the F12 command.
import 'monaco-editor/editor/contrib/gotoSymbol/browser/goToCommands';
import 'monaco-editor/editor/contrib/suggest/browser/suggestController';
import type { SourceLocation } from '../../../app/contract/location.ts';

export { monaco };

self.MonacoEnvironment = {
  getWorker: (_module, label) => (label === 'json' ? new JsonWorker() : new EditorWorker()),
};

const FONT = '"JetBrains Mono Variable"';

export const EDITOR_OPTIONS: monaco.editor.IEditorOptions = {
  automaticLayout: true,
  fixedOverflowWidgets: true,
  fontFamily: `${FONT}, ui-monospace, monospace`,
  fontSize: 12.5,
  lineHeight: 20,
  lineNumbersMinChars: 3,
  minimap: { enabled: false },
  occurrencesHighlight: 'off',
  renderFinalNewline: 'on',
  overviewRulerBorder: false,
  padding: { top: 8 },
  quickSuggestions: { other: true, strings: true },
  scrollBeyondLastLine: false,
  scrollbar: { verticalScrollbarSize: 10, horizontalScrollbarSize: 10, useShadows: false },
  stickyScroll: { enabled: false },
  unusualLineTerminators: 'off',
  wordWrap: 'on',
  wrappingIndent: 'indent',
};

// Monaco measures a font once, which may be before it has loaded.
void document.fonts.load(`12px ${FONT}`).then(() => monaco.editor.remeasureFonts());

export function uriOf(path: string): monaco.Uri {
  return monaco.Uri.from({ scheme: 'project', path: `/${path}` });
}

export function pathOf(uri: monaco.Uri): string {
  return uri.path.slice(1);
}

export function rangeOf({ line, column, endLine, endColumn }: SourceLocation): monaco.Range {
  return new monaco.Range(line, column, endLine, endColumn);
}
