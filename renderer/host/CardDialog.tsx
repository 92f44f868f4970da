import type { ReactNode } from 'react';
import type { HostRun } from '../../app/api/host/runs.ts';
import { useAction } from '../api/hooks.ts';
import { Button, Dialog, JsonView, toastError } from '../ui/index.ts';

/** Decline comes first, so a key that is still held from sending cannot say yes. */
export function CardDialog({ run }: { run: HostRun & { stage: 'card' } }): ReactNode {
  const { mutate } = useAction('host.answerCard', { onError: toastError });
  const answer = (isYes: boolean): void => mutate({ slot: run.slot, isYes });
  return (
    <Dialog
      title={run.card.text}
      description={`${run.function} needs the user’s yes. Accepting makes this call for real.`}
      onClose={() => answer(false)}
      footer={
        <>
          <Button onClick={() => answer(false)}>Decline</Button>
          <Button variant="primary" onClick={() => answer(true)}>
            Accept
          </Button>
        </>
      }
    >
      <JsonView boxed text={run.card.body} maxLines={20} />
    </Dialog>
  );
}
