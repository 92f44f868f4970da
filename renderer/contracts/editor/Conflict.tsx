import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { Button, Dialog, Notice } from '../../ui/index.ts';
import { fileNameOf } from '../file-name.ts';
import styles from './Editor.module.css';
import { EDITOR_OPTIONS, monaco } from './monaco.ts';
import type { OpenFile } from './open-file.ts';

interface ConflictProps {
  file: OpenFile;
  conflict: 'changed' | 'removed';
  onKeep: (side: 'mine' | 'disk') => void;
}

/** The file changed on disk while it had unsaved edits. Neither side is lost until the user chooses. */
export function Conflict({ file, conflict, onKeep }: ConflictProps): ReactNode {
  const [isComparing, setComparing] = useState(false);
  const name = fileNameOf(file.path);
  const choices = (size: 'small' | 'normal'): ReactNode => (
    <>
      <Button size={size} onClick={() => onKeep('disk')}>
        {conflict === 'removed' ? 'Drop mine' : 'Use the disk’s'}
      </Button>
      <Button size={size} onClick={() => onKeep('mine')}>
        Save mine
      </Button>
    </>
  );

  return (
    <div className={styles.notice} role="alert">
      <Notice tone="warning">
        <div className={styles.choices}>
          <p>
            {name} was {conflict} on disk while you had unsaved edits.
          </p>
          {conflict === 'changed' && (
            <Button size="small" onClick={() => setComparing(true)}>
              Compare
            </Button>
          )}
          {choices('small')}
        </div>
      </Notice>
      {isComparing && (
        <Dialog
          wide
          title={`Compare ${name}`}
          description="Saving yours would remove the lines marked − from the disk, and add those marked +."
          onClose={() => setComparing(false)}
          footer={choices('normal')}
        >
          <Comparison
            disk={file.disk.text}
            mine={file.draft.text}
            language={file.model.getLanguageId()}
          />
        </Dialog>
      )}
    </div>
  );
}

function Comparison({
  disk,
  mine,
  language,
}: Record<'disk' | 'mine' | 'language', string>): ReactNode {
  const [container, setContainer] = useState<HTMLDivElement | null>(null);
  useEffect(() => {
    if (!container) return undefined;
    const original = monaco.editor.createModel(disk, language);
    const modified = monaco.editor.createModel(mine, language);
    const editor = monaco.editor.createDiffEditor(container, {
      ...EDITOR_OPTIONS,
      readOnly: true,
      renderSideBySide: false,
      renderGutterMenu: false,
      renderOverviewRuler: false,
      ignoreTrimWhitespace: false,
      hideUnchangedRegions: { enabled: true },
    });
    editor.setModel({ original, modified });
    editor.getOriginalEditor().updateOptions({ ariaLabel: 'The file on disk' });
    editor.getModifiedEditor().updateOptions({ ariaLabel: 'Your edits, against the file on disk' });
    return () => [editor, original, modified].forEach((part) => part.dispose());
  }, [container, disk, mine, language]);

  return <div ref={setContainer} className={styles.comparison} />;
}
