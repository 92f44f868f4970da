import { FileCode, Save } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import type { Cursor } from '../../../app/project/assist/cursor.ts';
import { runCommand, useCommand } from '../../shell/command.ts';
import { CommandButton } from '../../shell/CommandButton.tsx';
import { Button, Dialog, EmptyState, Notice, Pane, Shortcut, toastError } from '../../ui/index.ts';
import { CLOSE_FILE, NEW_TOOL_CLASS, QUICK_OPEN, SAVE, SAVE_ALL } from '../commands.ts';
import { fileNameOf } from '../file-name.ts';
import { CodeEditor } from './CodeEditor.tsx';
import { Conflict } from './Conflict.tsx';
import type { Documents } from './documents.ts';
import styles from './Editor.module.css';
import { FileTabs } from './FileTabs.tsx';

interface EditorPaneProps {
  documents: Documents;
  onCursor: (cursor: Cursor) => void;
}

export function EditorPane({ documents, onCursor }: EditorPaneProps): ReactNode {
  const { tabs, shown } = useStore(documents.state);
  const [closing, setClosing] = useState<string>();
  const tab = tabs.find(({ path }) => path === shown?.path);
  const file = tab && documents.get(tab.path);

  /** A file that is in conflict is brought to the front instead. */
  async function save(path: string): Promise<boolean> {
    const isSaved = await documents.save(path);
    if (!isSaved) await documents.show(path);
    return isSaved;
  }
  function close(path: string): void {
    if (documents.get(path)?.isDirty) setClosing(path);
    else documents.close(path);
  }
  async function finishClosing(path: string, shouldSave: boolean): Promise<void> {
    setClosing(undefined);
    if (!shouldSave || (await save(path))) documents.close(path);
  }

  useCommand(SAVE.id, () => tab && save(tab.path));
  useCommand(SAVE_ALL.id, () => Promise.all(tabs.map(({ path }) => save(path))));
  useCommand(CLOSE_FILE.id, () => tab && close(tab.path), tab !== undefined);

  return (
    <Pane label="Editor">
      {tab && file && shown ? (
        <>
          <div className={styles.strip}>
            <FileTabs
              tabs={tabs}
              shownPath={tab.path}
              onShow={(path) => documents.show(path).catch(toastError)}
              onClose={close}
            />
            <span className={styles.wayOut}>
              <Shortcut keys="F6" /> leaves the editor
            </span>
            <CommandButton command={SAVE} icon={Save} disabled={!tab.isDirty} />
          </div>
          {tab.conflict && (
            <Conflict
              key={tab.path}
              file={file}
              conflict={tab.conflict}
              onKeep={(side) => documents.resolveConflict(tab.path, side).catch(toastError)}
            />
          )}
          {tab.isReadOnly && (
            <div className={styles.notice}>
              <Notice>
                This file is not UTF-8, so it is read-only here: a save would damage it.
              </Notice>
            </div>
          )}
          <CodeEditor isReadOnly={tab.isReadOnly} {...{ file, shown, onCursor }} />
        </>
      ) : (
        <NoFile />
      )}
      {closing && (
        <SaveDialog
          path={closing}
          onCancel={() => setClosing(undefined)}
          onAnswer={(shouldSave) => finishClosing(closing, shouldSave).catch(toastError)}
        />
      )}
    </Pane>
  );
}

function NoFile(): ReactNode {
  return (
    <EmptyState
      icon={FileCode}
      title="No file is open"
      actions={[QUICK_OPEN, NEW_TOOL_CLASS].map((command) => (
        <Button key={command.id} onClick={() => runCommand(command)}>
          {command.title}
        </Button>
      ))}
    >
      Choose a tool class, an object or a type from the outline.
    </EmptyState>
  );
}

interface SaveDialogProps {
  path: string;
  onAnswer: (shouldSave: boolean) => void;
  onCancel: () => void;
}

function SaveDialog({ path, onAnswer, onCancel }: SaveDialogProps): ReactNode {
  return (
    <Dialog
      title={`Save ${fileNameOf(path)}?`}
      description="It has edits that are not saved."
      onClose={onCancel}
      onSubmit={() => onAnswer(true)}
      footer={
        <>
          <Button onClick={onCancel}>Cancel</Button>
          <Button onClick={() => onAnswer(false)}>Discard edits</Button>
          <Button variant="primary" type="submit">
            Save
          </Button>
        </>
      }
    />
  );
}
