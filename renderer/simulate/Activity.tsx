import { Square } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { call } from '../api/client.ts';
import { useAction, useEvent } from '../api/hooks.ts';
import { runCommand, useCommand } from '../shell/command.ts';
import { Button, Notice, Spacer, Spinner, toastError } from '../ui/index.ts';
import { STOP } from './commands.ts';
import { ResultDialog } from './ResultDialog.tsx';
import styles from './Simulate.module.css';
import type { SimulationState } from './use-simulation.ts';

const MAX_UNANSWERED = 3;

/** What the simulation is doing, or waiting for. */
export function Activity({ state }: { state: SimulationState }): ReactNode {
  const { id, conversation, isBusy, pending, unanswered, notice, canContinue, player } = state;
  const [streamed, setStreamed] = useState('');
  const [answering, setAnswering] = useState<number>();
  const resume = useAction('simulation.resume', { onError: toastError });
  const isWorking = isBusy || pending.length > 0;
  useEvent('simulation.streamed', (reply) => reply.id === id && setStreamed(reply.text));
  useCommand(STOP.id, () => call('simulation.stop', { id }), isWorking);

  const nameOf = (index: number): string => {
    const event = conversation.events[index];
    return event?.kind === 'call' ? event.function : '';
  };
  const goOn = player === 'model' && canContinue && !isBusy && (
    <Button size="small" onClick={() => resume.mutate({ id })}>
      {notice?.kind === 'failure' ? 'Try again' : 'Continue'}
    </Button>
  );
  const work = pending.length > 0 ? `Waiting for ${pending.map(nameOf).join(', ')}…` : 'Working…';

  return (
    <div className={styles.activity}>
      {isBusy && streamed && (
        <div className={styles.streamed}>
          <p>{streamed}</p>
        </div>
      )}
      <div className={styles.notices} role="status">
        {isWorking && (
          <div className={styles.working}>
            <Spinner />
            {work}
            <Spacer />
            <Button size="small" icon={Square} onClick={() => runCommand(STOP)}>
              Stop
            </Button>
          </div>
        )}
        {notice ? (
          <Notice tone={notice.kind === 'failure' ? 'danger' : 'warning'} action={goOn}>
            {notice.message}
          </Notice>
        ) : (
          goOn && <Notice action={goOn}>It is the model’s turn.</Notice>
        )}
        {!isBusy &&
          unanswered.slice(-MAX_UNANSWERED).map((index) => (
            <Notice
              key={index}
              tone="accent"
              action={
                <Button size="small" onClick={() => setAnswering(index)}>
                  Type the result…
                </Button>
              }
            >
              <code>{nameOf(index)}</code> waits for its result.
            </Notice>
          ))}
      </div>
      {answering !== undefined && (
        <ResultDialog
          id={id}
          event={answering}
          name={nameOf(answering)}
          onClose={() => setAnswering(undefined)}
        />
      )}
    </div>
  );
}
