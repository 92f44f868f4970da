import { jsonDefaults } from 'monaco-editor/languages/features/json/register';
import type { Diagnostic, QuickFix } from '../../../app/contract/diagnostic.ts';
import type { Suggestion } from '../../../app/project/assist/complete.ts';
import { call, onEvent } from '../../api/client.ts';
import { toastError } from '../../ui/index.ts';
import type { Documents } from './documents.ts';
import { monaco, pathOf, rangeOf, uriOf } from './monaco.ts';

const { languages } = monaco;
type Model = monaco.editor.ITextModel;

const SUGGESTION_KINDS: Record<Suggestion['kind'], monaco.languages.CompletionItemKind> = {
  annotation: languages.CompletionItemKind.Interface,
  member: languages.CompletionItemKind.Property,
  value: languages.CompletionItemKind.EnumMember,
  field: languages.CompletionItemKind.Field,
  operation: languages.CompletionItemKind.Method,
};

/** Connects Monaco to what the console knows about the project. Returns what disconnects it. */
export function registerLanguageFeatures(documents: Documents): () => void {
  async function cursorAt(
    { uri }: Model,
    { lineNumber, column }: monaco.IPosition,
  ): Promise<{ file: string; line: number; column: number }> {
    await documents.settled();
    return { file: pathOf(uri), line: lineNumber, column };
  }

  const disposables = [
    languages.registerCompletionItemProvider('java', {
      triggerCharacters: ['@', '.', '(', '"', "'"],
      async provideCompletionItems(model, position) {
        const suggestions = await call('editor.complete', await cursorAt(model, position));
        return { suggestions: suggestions.map(completionOf) };
      },
    }),

    languages.registerHoverProvider('java', {
      async provideHover(model, position) {
        const hover = await call('editor.hover', await cursorAt(model, position));
        if (!hover) return undefined;
        const code = hover.code.replaceAll(/^/gm, '    ');
        return { contents: [{ value: code }, { value: asMarkdown(hover.text) }] };
      },
    }),

    languages.registerDefinitionProvider('java', {
      async provideDefinition(model, position) {
        const location = await call('editor.definition', await cursorAt(model, position));
        if (!location) return undefined;
        return { uri: (await documents.load(location.file)).model.uri, range: rangeOf(location) };
      },
    }),

    monaco.editor.registerEditorOpener({
      openCodeEditor(_editor, uri, at) {
        const { lineNumber: line, column } = monaco.Range.isIRange(at)
          ? monaco.Range.getStartPosition(at)
          : (at ?? { lineNumber: 1, column: 1 });
        const location = { file: pathOf(uri), line, column, endLine: line, endColumn: column };
        documents.show(location).catch(toastError);
        return true;
      },
    }),

    languages.registerCodeActionProvider('java', {
      async provideCodeActions(model, _range, { markers }) {
        const fixes = markers.length > 0 ? await fixesFor(model, markers, documents) : [];
        const actions = await Promise.all(fixes.map((fix) => actionOf(fix, documents)));
        return { actions, dispose: () => undefined };
      },
    }),
  ];

  const stopSchemaUpdates = onEvent('project.changed', loadSettingsSchema);
  loadSettingsSchema();
  return () => {
    stopSchemaUpdates();
    for (const disposable of disposables) disposable.dispose();
  };
}

export function showMarkers(model: Model, problems: Diagnostic[]): void {
  const { Error, Warning } = monaco.MarkerSeverity;
  const markers = problems
    .filter(({ file }) => file === pathOf(model.uri))
    .map((problem) => ({
      ...rangeOf(problem).toJSON(),
      severity: problem.severity === 'error' ? Error : Warning,
      message: problem.message,
      code: problem.rule,
    }));
  monaco.editor.setModelMarkers(model, 'toolclass', markers);
}

function completionOf(suggestion: Suggestion, index: number): monaco.languages.CompletionItem {
  const { label, kind, detail, text, snippet, replaces, alsoEdit } = suggestion;
  return {
    label,
    detail,
    documentation: text,
    kind: SUGGESTION_KINDS[kind],
    sortText: String(index).padStart(5, '0'),
    range: rangeOf(replaces),
    insertText: snippet ?? label,
    insertTextRules: snippet ? languages.CompletionItemInsertTextRule.InsertAsSnippet : undefined,
    additionalTextEdits: alsoEdit && [{ range: rangeOf(alsoEdit), text: alsoEdit.text }],
  };
}

/** Asked for afresh, since the offsets of a fix hold only for the text that it was made for. */
async function fixesFor(
  model: Model,
  markers: monaco.editor.IMarkerData[],
  documents: Documents,
): Promise<QuickFix[]> {
  await documents.settled();
  const problems = await call('editor.problems', {});
  return problems
    .filter(({ file }) => file === pathOf(model.uri))
    .filter(({ rule, line }) =>
      markers.some(({ code, startLineNumber }) => code === rule && startLineNumber === line),
    )
    .flatMap(({ fixes = [] }) => fixes);
}

async function actionOf(fix: QuickFix, documents: Documents): Promise<monaco.languages.CodeAction> {
  const edits = fix.edits.map(async (edit) => ({
    resource: uriOf(edit.file),
    versionId: (await documents.load(edit.file)).model.getVersionId(),
    textEdit: { range: rangeOf(edit), text: edit.text },
  }));
  return { title: fix.title, kind: 'quickfix', edit: { edits: await Promise.all(edits) } };
}

/** The schema gives completion and hover. Mistakes are marked by the console, as on the command line. */
function loadSettingsSchema(): void {
  call('editor.settingsSchema', {}).then((schema) => {
    jsonDefaults.setDiagnosticsOptions({
      validate: false,
      enableSchemaRequest: false,
      schemas: [{ uri: 'toolclass:settings', fileMatch: ['toolclass.json'], schema }],
    });
  }, toastError);
}

/** A project's comments are shown as they are, never as links or images. */
function asMarkdown(text: string): string {
  return text.replaceAll(/[!-/:-@[-`{-~]/g, String.raw`\$&`);
}
