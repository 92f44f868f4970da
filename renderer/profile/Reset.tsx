import { RotateCcw } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useAction } from '../api/hooks.ts';
import { useCommand } from '../shell/command.ts';
import { CommandButton } from '../shell/CommandButton.tsx';
import { Button, Dialog, toastError } from '../ui/index.ts';
import { RESET_SANDBOX } from './commands.ts';

export function Reset(): ReactNode {
  const [isAsking, setAsking] = useState(false);
  const close = (): void => setAsking(false);
  const reset = useAction('sandbox.reset', { onSuccess: close, onError: toastError });
  useCommand(RESET_SANDBOX.id, () => setAsking(true));
  return (
    <>
      <CommandButton command={RESET_SANDBOX} icon={RotateCcw} />
      {isAsking && (
        <Dialog
          title="Reset the sandbox?"
          description="The sample data comes back. Your records, the outbox and the switches you set are lost; sessions stay."
          onClose={close}
          footer={
            <>
              <Button onClick={close}>Cancel</Button>
              <Button variant="danger" onClick={() => reset.mutate({})}>
                Reset
              </Button>
            </>
          }
        />
      )}
    </>
  );
}
