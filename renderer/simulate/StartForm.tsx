import { Play } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { PlayerKind } from '../../app/api/simulation/open-simulation.ts';
import type { OpeningContext } from '../../app/conversation/conversation.ts';
import { useAction, useCall } from '../api/hooks.ts';
import { openSessions } from '../shell/navigation.ts';
import {
  Button,
  Notice,
  Pane,
  PaneBody,
  Select,
  TextArea,
  TextField,
  useFirstFocus,
} from '../ui/index.ts';
import { PlayerChoice } from './setup/PlayerChoice.tsx';
import styles from './Simulate.module.css';
import { ON_PROJECT_CHANGE } from './use-simulation.ts';

/** No tool class can have this name. */
const NO_CLASS = '(none)';
const CLIENTS = [
  { value: 'web', label: 'Web' },
  { value: 'mobile', label: 'Mobile' },
] as const;

export function StartForm({ onStarted }: { onStarted: (id: number) => void }): ReactNode {
  const { data: project } = useCall('simulation.project', {}, ON_PROJECT_CHANGE);
  const [context, setContext] = useState<OpeningContext>({ endUser: 'test-user' });
  const [player, setPlayer] = useState<PlayerKind>('hand');
  const startButton = useFirstFocus<HTMLButtonElement>();
  const start = useAction('simulation.start', { onSuccess: onStarted });
  const change = (part: OpeningContext): void => setContext({ ...context, ...part });
  const classes = (project?.toolClasses ?? []).map((name) => ({ value: name, label: name }));

  return (
    <Pane label="New simulation">
      <PaneBody>
        <form
          className={styles.start}
          onSubmit={(event) => {
            event.preventDefault();
            start.mutate({ context, player });
          }}
        >
          <div>
            <h2>Try a flow before it is deployed</h2>
            <p className={styles.muted}>
              Play a conversation through the engine, and keep it as a test. Earlier simulations are
              in{' '}
              <Button variant="link" onClick={() => openSessions({})}>
                Sessions
              </Button>
              .
            </p>
          </div>
          <PlayerChoice player={player} onChange={setPlayer} />
          <div className={styles.columns}>
            <Select
              label="Opening tool class"
              value={context.toolClass ?? NO_CLASS}
              options={[{ value: NO_CLASS, label: 'None' }, ...classes]}
              onValueChange={(name) => change({ toolClass: name === NO_CLASS ? undefined : name })}
            />
            <TextField
              mono
              label="End user"
              value={context.endUser}
              onValueChange={(endUser) => change({ endUser })}
            />
            <Select
              label="Client"
              value={context.client ?? 'web'}
              options={CLIENTS}
              onValueChange={(client) => change({ client })}
            />
          </div>
          <TextField
            label="Intent"
            placeholder="Why the page opened the chat"
            value={context.intent ?? ''}
            onValueChange={(intent) => change({ intent })}
          />
          <TextArea
            label="Page summary"
            placeholder="What the page shows, as text or JSON"
            hint="The intent and the page count as evidence, like the user’s words."
            value={context.pageSummary ?? ''}
            onValueChange={(pageSummary) => change({ pageSummary })}
          />
          {start.error && (
            <div role="alert">
              <Notice tone="danger">{start.error.message}</Notice>
            </div>
          )}
          <div className={styles.row}>
            <Button
              ref={startButton}
              type="submit"
              variant="primary"
              icon={Play}
              busy={start.isPending}
            >
              Start
            </Button>
          </div>
        </form>
      </PaneBody>
    </Pane>
  );
}
