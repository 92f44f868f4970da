import { useState } from 'react';
import type { ReactNode } from 'react';
import type { CallEvent } from '../../app/conversation/conversation.ts';
import { useAction } from '../api/hooks.ts';
import { TextArea, toast } from '../ui/index.ts';
import { FormDialog } from './FormDialog.tsx';
import { laidOut } from './json-text.ts';
import { ResultField, typedResultOf } from './ResultField.tsx';

export function MockDialog({
  start,
  onClose,
}: {
  start: CallEvent;
  onClose: () => void;
}): ReactNode {
  const [match, setMatch] = useState(laidOut(start.arguments));
  const [result, setResult] = useState(typedResultOf(start.result));
  const save = useAction('simulation.saveMock', {
    onSuccess() {
      toast('Saved the mock.', { tone: 'success' });
      onClose();
    },
  });
  return (
    <FormDialog
      wide
      title={`Mock for ${start.function}`}
      description="It is added to toolclass.mocks.yaml, in the project."
      submitLabel="Save"
      action={save}
      onSubmit={() => save.mutate({ function: start.function, arguments: match, result })}
      onClose={onClose}
    >
      <TextArea
        mono
        label="When the arguments hold"
        rows={5}
        hint="Leave a property out to match any value of it."
        value={match}
        onValueChange={setMatch}
      />
      <ResultField result={result} onChange={setResult} />
    </FormDialog>
  );
}
