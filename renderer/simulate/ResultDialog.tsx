import { useState } from 'react';
import type { ReactNode } from 'react';
import { useAction, useCall } from '../api/hooks.ts';
import { FormDialog } from './FormDialog.tsx';
import { laidOut } from './json-text.ts';
import { ResultField } from './ResultField.tsx';
import type { TypedResult } from './ResultField.tsx';

interface ResultDialogProps {
  id: number;
  event: number;
  name: string;
  onClose: () => void;
}

export function ResultDialog({ id, event, name, onClose }: ResultDialogProps): ReactNode {
  const { data: sample } = useCall('simulation.sample', { id, event });
  const [typed, setTyped] = useState<TypedResult>();
  const result = typed ?? { text: laidOut(sample ?? ''), isError: false };
  const give = useAction('simulation.giveResult', { onSuccess: onClose });
  return (
    <FormDialog
      wide
      title={`Result of ${name}`}
      description="It is checked against the return type, as a host’s reply would be."
      submitLabel="Answer"
      action={give}
      onSubmit={() => give.mutate({ id, event, result })}
      onClose={onClose}
    >
      <ResultField result={result} onChange={setTyped} />
    </FormDialog>
  );
}
