import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { Cursor } from '../../../app/project/assist/cursor.ts';
import { useCommand } from '../../shell/command.ts';
import { useTheme } from '../../ui/index.ts';
import { FIND } from '../commands.ts';
import { useProblems } from '../use-problems.ts';
import type { DocumentsState } from './documents.ts';
import styles from './Editor.module.css';
import { showMarkers } from './language-features.ts';
import { EDITOR_OPTIONS, monaco, pathOf, rangeOf } from './monaco.ts';
import type { OpenFile } from './open-file.ts';
import { applyEditorTheme } from './theme.ts';

type Editor = monaco.editor.IStandaloneCodeEditor;

interface CodeEditorProps {
  file: OpenFile;
  shown: NonNullable<DocumentsState['shown']>;
  isReadOnly: boolean;
  onCursor: (cursor: Cursor) => void;
}

export function CodeEditor({ file, shown, isReadOnly, onCursor }: CodeEditorProps): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<Editor>();

  const { data: problems } = useProblems();

  const theme = useTheme();
  useEffect(() => applyEditorTheme(theme), [theme]);

  const reportCursor = useEffectEvent((source: Editor) => {
    const [model, position] = [source.getModel(), source.getPosition()];
    if (!model || !position) return;
    onCursor({ file: pathOf(model.uri), line: position.lineNumber, column: position.column });
  });

  useEffect(() => {
    if (!container.current) return undefined;
    const created = monaco.editor.create(container.current, { ...EDITOR_OPTIONS, model: null });
    created.onDidChangeCursorPosition(() => reportCursor(created));
    setEditor(created);
    return () => created.dispose();
  }, []);

  useEffect(() => editor && attach(editor, file), [editor, file]);

  useEffect(() => {
    if (!editor) return;
    if (shown.location) {
      const range = rangeOf(shown.location);
      editor.setPosition(range.getStartPosition());
      editor.revealRangeNearTopIfOutsideViewport(range, monaco.editor.ScrollType.Immediate);
    }
    if (shown.takesFocus) editor.focus();
    reportCursor(editor);
  }, [editor, shown]);

  useEffect(() => editor?.updateOptions({ readOnly: isReadOnly }), [editor, isReadOnly]);
  useEffect(() => showMarkers(file.model, problems ?? []), [file, problems]);
  useCommand(FIND.id, () => editor?.getAction('actions.find')?.run());

  return <div ref={container} className={styles.editor} />;
}

/** Shows the file where it was left. Returns what remembers that place. */
function attach(editor: Editor, file: OpenFile): () => void {
  editor.setModel(file.model);
  editor.restoreViewState(file.viewState);
  editor.updateOptions({ ariaLabel: `Source of ${file.path}` });
  return () => {
    file.viewState = editor.saveViewState();
  };
}
