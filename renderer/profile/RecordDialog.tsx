import { useState } from 'react';
import type { ReactNode } from 'react';
import type { CallOutput } from '../../app/api/table.ts';
import { useAction } from '../api/hooks.ts';
import { ArgumentsEditor } from '../arguments/ArgumentsEditor.tsx';
import { Button, Dialog, Notice } from '../ui/index.ts';
import styles from './Profile.module.css';

export interface Edit {
  /** The JSON text that the form starts from. */
  text: string;
  isNew: boolean;
}

interface RecordDialogProps extends Omit<CallOutput<'sandbox.records'>, 'records'> {
  edit: Edit;
  onClose: () => void;
}

export function RecordDialog({
  collection,
  type,
  types,
  edit,
  onClose,
}: RecordDialogProps): ReactNode {
  const [text, setText] = useState(edit.text);
  const save = useAction('sandbox.save', { onSuccess: onClose });
  return (
    <Dialog
      wide
      title={edit.isNew ? 'Add a record' : 'Edit the record'}
      onClose={onClose}
      onSubmit={() =>
        save.mutate({ collection, text, original: edit.isNew ? undefined : edit.text })
      }
      footer={
        <>
          {save.error && (
            <div role="alert" className={styles.fault}>
              <Notice tone="danger">{save.error.message}</Notice>
            </div>
          )}
          <Button onClick={onClose}>Cancel</Button>
          <Button variant="primary" type="submit" busy={save.isPending}>
            Save
          </Button>
        </>
      }
    >
      <div className={styles.form}>
        <ArgumentsEditor
          isRecord
          title="Fields"
          {...{ type, types, text }}
          onTextChange={setText}
        />
      </div>
    </Dialog>
  );
}
