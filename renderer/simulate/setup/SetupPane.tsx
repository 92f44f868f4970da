import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Usage } from '../../../app/simulation/model/model.ts';
import { useAction, useCall } from '../../api/hooks.ts';
import {
  Button,
  countOf,
  IconButton,
  Notice,
  Pane,
  PaneBody,
  PaneHeader,
  Section,
  toastError,
} from '../../ui/index.ts';
import { openFile } from '../open-file.ts';
import styles from '../Simulate.module.css';
import { useFunctions, useSettings } from '../use-simulation.ts';
import type { ChatFunction, SimulationState } from '../use-simulation.ts';
import { AnswerMenu } from './AnswerMenu.tsx';
import { groupingOf } from './grouping.ts';
import { PlayerChoice } from './PlayerChoice.tsx';

export function SetupPane({ state: { id, player, usage } }: { state: SimulationState }): ReactNode {
  const setPlayer = useAction('simulation.setPlayer', { onError: toastError });
  const answerable = useFunctions(id).filter(({ sources }) => sources.length > 0);
  const groupOf = ({ name }: ChatFunction): string => groupingOf(name).group;
  return (
    <Pane label="Setup" sunken>
      <PaneHeader title="Setup" />
      <PaneBody>
        <div className={styles.players}>
          <PlayerChoice
            player={player}
            onChange={(next) => setPlayer.mutate({ id, player: next })}
          />
          {usage.requests > 0 && <p className={styles.muted}>{describeUsage(usage)}</p>}
        </div>
        <Section title="What answers a call">
          {[...new Set(answerable.map(groupOf))].map((group) => (
            <div key={group}>
              {group && <h4 className={styles.group}>{group}</h4>}
              {answerable
                .filter((one) => groupOf(one) === group)
                .map((one) => (
                  <AnswerMenu key={one.name} id={id} {...one} />
                ))}
            </div>
          ))}
        </Section>
        <Fixtures />
      </PaneBody>
    </Pane>
  );
}

function describeUsage({ requests, inputTokens, outputTokens, elapsedMs }: Usage): string {
  const tokens = `${countOf(inputTokens, 'token')} in, ${outputTokens.toLocaleString('en')} out`;
  return `${countOf(requests, 'request')} · ${tokens} · ${(elapsedMs / 1000).toFixed(1)} s`;
}

function Fixtures(): ReactNode {
  const { data, error } = useCall(
    'simulation.mocks',
    {},
    { refreshOn: ['simulation.configured', 'simulation.changed', 'project.changed'] },
  );
  const { seed = 1 } = useSettings() ?? {};
  const setSeed = useAction('simulation.setSeed', { onError: toastError });
  return (
    <Section title="Mocks and samples">
      {error && <Notice tone="danger">{error.message}</Notice>}
      {data?.mocks.length === 0 && (
        <p className={styles.muted}>
          No mock is saved yet, so samples answer. Save a call’s result as one in the inspector.
        </p>
      )}
      {data && data.mocks.length > 0 && (
        <p className={styles.muted}>
          {countOf(data.mocks.length, 'mock')} in{' '}
          <Button variant="link" onClick={() => openFile(data.file)}>
            {data.file}
          </Button>
        </p>
      )}
      <div className={styles.row}>
        <span className={styles.muted}>Samples use seed {seed}</span>
        <IconButton
          size="small"
          icon={Dices}
          label="Use the next seed"
          onClick={() => setSeed.mutate({ seed: seed + 1 })}
        />
      </div>
    </Section>
  );
}
