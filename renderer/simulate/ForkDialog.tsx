import { useState } from 'react';
import type { ReactNode } from 'react';
import type { ConversationEvent } from '../../app/conversation/conversation.ts';
import { useAction } from '../api/hooks.ts';
import { TextArea } from '../ui/index.ts';
import { openSimulation } from './commands.ts';
import { FormDialog } from './FormDialog.tsx';
import { compact, laidOut } from './json-text.ts';
import { ResultField, typedResultOf } from './ResultField.tsx';

export interface ForkPoint {
  id: number;
  index: number;
  event: ConversationEvent;
}

const LABELS: Record<ConversationEvent['kind'], string> = {
  user: 'The user’s words',
  assistant: 'The assistant’s words',
  system: 'System prompt',
  record: 'Values',
  call: 'Arguments',
};

function editableTextOf(event: ConversationEvent): string {
  if (event.kind === 'call') return laidOut(event.arguments);
  return event.kind === 'record' ? laidOut(event.values) : event.text;
}

export function ForkDialog({
  id,
  index,
  event,
  onClose,
}: ForkPoint & { onClose: () => void }): ReactNode {
  const [first] = useState({
    text: editableTextOf(event),
    result: typedResultOf(event.kind === 'call' ? event.result : undefined),
  });
  const [text, setText] = useState(first.text);
  const [result, setResult] = useState(first.result);
  const fork = useAction('simulation.fork', {
    onSuccess(forkId) {
      onClose();
      openSimulation(forkId);
    },
  });

  function submit(): void {
    const changed = text === first.text ? undefined : text;
    const isNewResult =
      result.text !== first.result.text || result.isError !== first.result.isError;
    fork.mutate({
      id,
      event: index,
      ...(event.kind === 'record' && { values: changed }),
      ...(event.kind === 'call' && { text: changed && compact(changed) }),
      ...('text' in event && { text: changed }),
      result: isNewResult ? result : undefined,
    });
  }

  return (
    <FormDialog
      wide
      title={event.kind === 'call' ? `Fork at ${event.function}` : 'Fork here'}
      description="A new simulation keeps what came before, and goes on from this event as you change it."
      submitLabel="Fork"
      action={fork}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextArea
        mono={!('text' in event)}
        label={LABELS[event.kind]}
        rows={6}
        value={text}
        onValueChange={setText}
      />
      {event.kind === 'call' && (
        <ResultField
          result={result}
          hint="If you change the arguments alone, the call is answered anew."
          onChange={setResult}
        />
      )}
    </FormDialog>
  );
}
