import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Conversation } from '../../app/conversation/conversation.ts';
import { useAction } from '../api/hooks.ts';
import { TextField, toast } from '../ui/index.ts';
import { FormDialog } from './FormDialog.tsx';
import { openFile } from './open-file.ts';

const NAME_WORDS = 6;

interface SaveTestDialogProps {
  id: number;
  conversation: Conversation;
  onClose: () => void;
}

export function SaveTestDialog({ id, conversation, onClose }: SaveTestDialogProps): ReactNode {
  const [path, setPath] = useState(`conversations/${nameFor(conversation)}.yaml`);
  const save = useAction('simulation.saveTest', {
    onSuccess() {
      toast(`Saved ${path}.`, {
        tone: 'success',
        action: { label: 'Open', run: () => openFile(path.trim()) },
      });
      onClose();
    },
  });
  return (
    <FormDialog
      title="Save as test"
      description="A scenario file in which each call is expected to end as it did here."
      submitLabel="Save"
      action={save}
      onSubmit={() => save.mutate({ id, path })}
      onClose={onClose}
    >
      <TextField
        mono
        label="File in the project"
        hint="Run it with toolclass replay."
        value={path}
        onValueChange={setPath}
      />
    </FormDialog>
  );
}

function nameFor({ events }: Conversation): string {
  const opening = events.find(({ kind }) => kind === 'user');
  const words = opening?.kind === 'user' ? opening.text.match(/[\p{L}\p{N}]{1,20}/gu) : null;
  return (words ?? ['test']).slice(0, NAME_WORDS).join('-').toLowerCase();
}
