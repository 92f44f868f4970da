import { FileUp } from 'lucide-react';
import { useContext, useEffect } from 'react';
import type { ReactNode } from 'react';
import { IsShownContext } from '../shell/command.ts';
import { chosenFiles, droppedFiles, pastedText } from './files.ts';
import { importFiles } from './import-files.ts';
import styles from './Import.module.css';
import { ImportReport } from './ImportReport.tsx';
import { useFileDrop } from './use-file-drop.ts';

/** Imports what is dropped on its children, or pasted while they are on show. */
export function DropZone({ children }: { children: ReactNode }): ReactNode {
  const { isOver, handlers } = useFileDrop((transfer) => void importFiles(droppedFiles(transfer)));
  const isShown = useContext(IsShownContext);
  useEffect(() => {
    if (!isShown) return undefined;
    document.addEventListener('paste', importPasted);
    return () => document.removeEventListener('paste', importPasted);
  }, [isShown]);

  return (
    <div className={styles.zone} {...handlers}>
      {children}
      {isOver && (
        <div className={styles.invitation}>
          <FileUp /> Drop to import
        </div>
      )}
      <ImportReport />
    </div>
  );
}

function importPasted({ target, clipboardData }: ClipboardEvent): void {
  const isTyping = target instanceof Element && target.closest('input, textarea, [role="dialog"]');
  if (isTyping || !clipboardData) return;
  const text = clipboardData.getData('text/plain');
  if (clipboardData.files.length > 0) void importFiles(chosenFiles(clipboardData.files));
  else if (text.trim() !== '') void importFiles(pastedText(text));
}
