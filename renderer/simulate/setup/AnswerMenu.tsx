import { ChevronDown, Radio } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { AnswerChoice, AnswerSource, Fault } from '../../../app/simulation/answers/plan.ts';
import { useAction } from '../../api/hooks.ts';
import {
  Button,
  Menu,
  MenuItem,
  MenuLabel,
  MenuSeparator,
  Submenu,
  toastError,
} from '../../ui/index.ts';
import styles from '../Simulate.module.css';
import type { ChatFunction } from '../use-simulation.ts';
import { groupingOf } from './grouping.ts';
import { LiveDialog } from './LiveDialog.tsx';

const SOURCES: Record<AnswerSource, { short: string; label: string }> = {
  mock: { short: 'Mock', label: 'A saved mock, else a sample' },
  sample: { short: 'Sample', label: 'A sample of the return type' },
  typed: { short: 'Typed', label: 'A result that you type' },
  live: { short: 'Live', label: 'The live host…' },
  sandbox: { short: 'Sandbox', label: 'A saved mock, else the profile sandbox' },
};

const FAULTS: Record<Fault, string> = {
  none: 'No fault',
  error: 'Failure',
  wrong_shape: 'Wrong shape',
};
const DELAYS = [0, 1, 5, 30, 120];

export function AnswerMenu({
  id,
  name,
  sources,
  choice,
}: ChatFunction & { id: number }): ReactNode {
  const [isAgreeing, setAgreeing] = useState(false);
  const choose = useAction('simulation.choose', { onError: toastError });
  const change = (part: Partial<AnswerChoice>): void =>
    choose.mutate({ id, function: name, choice: { ...choice, ...part } });
  const { source, fault, delaySeconds } = choice;
  const summary =
    (fault === 'none' ? SOURCES[source].short : FAULTS[fault]) +
    (delaySeconds > 0 ? `, ${delaySeconds} s` : '');

  return (
    <div className={styles.answer}>
      <code title={name}>{groupingOf(name).label}</code>
      <Menu
        trigger={
          <Button
            variant="ghost"
            size="small"
            icon={source === 'live' ? Radio : undefined}
            aria-label={`${name} is answered by: ${summary}`}
          >
            {summary}
            <ChevronDown />
          </Button>
        }
      >
        {sources.map((one) => (
          <MenuItem
            key={one}
            checked={one === source}
            onSelect={() => (one === 'live' ? setAgreeing(true) : change({ source: one }))}
          >
            {SOURCES[one].label}
          </MenuItem>
        ))}
        <MenuSeparator />
        <MenuLabel>Inject</MenuLabel>
        {(Object.keys(FAULTS) as Fault[]).map((one) => (
          <MenuItem key={one} checked={one === fault} onSelect={() => change({ fault: one })}>
            {FAULTS[one]}
          </MenuItem>
        ))}
        <Submenu label="Delay">
          {DELAYS.map((seconds) => (
            <MenuItem
              key={seconds}
              checked={seconds === delaySeconds}
              onSelect={() => change({ delaySeconds: seconds })}
            >
              {seconds === 0 ? 'No delay' : `${seconds} s`}
            </MenuItem>
          ))}
        </Submenu>
      </Menu>
      {isAgreeing && (
        <LiveDialog id={id} name={name} choice={choice} onClose={() => setAgreeing(false)} />
      )}
    </div>
  );
}
