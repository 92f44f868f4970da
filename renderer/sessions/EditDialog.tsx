import { useState } from 'react';
import type { ReactNode } from 'react';
import type { SessionSummary } from '../../app/store/session.ts';
import { useAction } from '../api/hooks.ts';
import { Button, Dialog, Notice, TextArea, TextField } from '../ui/index.ts';

interface EditDialogProps {
  session: SessionSummary;
  onClose: () => void;
}

export function EditDialog({ session, onClose }: EditDialogProps): ReactNode {
  const [title, setTitle] = useState(session.title);
  const [tags, setTags] = useState(session.tags.join(', '));
  const [note, setNote] = useState(session.note);
  const update = useAction('session.update', { onSuccess: onClose });

  return (
    <Dialog
      title="Session details"
      onClose={onClose}
      onSubmit={() => update.mutate({ id: session.id, title, tags: splitTags(tags), note })}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!title.trim()} busy={update.isPending}>
            Save
          </Button>
        </>
      }
    >
      <TextField label="Title" value={title} onValueChange={setTitle} />
      <TextField label="Tags" hint="Separated by commas." value={tags} onValueChange={setTags} />
      <TextArea label="Note" rows={4} value={note} onValueChange={setNote} />
      {update.error && <Notice tone="danger">{update.error.message}</Notice>}
    </Dialog>
  );
}

/** Tags are shown with a `#`, so people type one. */
function splitTags(text: string): string[] {
  const tags = text.split(/[,，、]|(?:^|\s)#/).map((tag) => tag.trim());
  return [...new Set(tags.filter(Boolean))];
}
