import { useState } from 'react';
import type { ReactNode } from 'react';
import { useAction } from '../../api/hooks.ts';
import { TextField } from '../../ui/index.ts';
import { FormDialog } from '../FormDialog.tsx';

interface SecretDialogProps {
  id: number;
  onAdded: (reference: string) => void;
  onClose: () => void;
}

export function SecretDialog({ id, onAdded, onClose }: SecretDialogProps): ReactNode {
  const [name, setName] = useState('');
  const [value, setValue] = useState('');
  const add = useAction('simulation.addSecret', {
    onSuccess(reference) {
      onAdded(reference);
      onClose();
    },
  });
  return (
    <FormDialog
      title="Add a secret"
      description="The message and the model get a reference. The value stays in memory, and only a live host receives it."
      submitLabel="Add"
      action={add}
      onSubmit={() => add.mutate({ id, name, value })}
      onClose={onClose}
    >
      <TextField mono label="Name" placeholder="apiKey" value={name} onValueChange={setName} />
      <TextField
        mono
        required
        type="password"
        label="Value"
        value={value}
        onValueChange={setValue}
      />
    </FormDialog>
  );
}
