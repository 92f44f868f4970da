import { VisuallyHidden } from 'radix-ui';
import type { ReactNode } from 'react';
import { CONNECTORS, PROFILE_OPTIONS } from '../../app/profile/options.ts';
import { SWITCHES } from '../../app/profile/sandbox/switches.ts';
import type { Switches, SwitchName } from '../../app/profile/sandbox/switches.ts';
import { useAction } from '../api/hooks.ts';
import { classNames, Section, Switch, toastError } from '../ui/index.ts';
import styles from './Profile.module.css';

const GROUPS: Record<string, [SwitchName, string][]> = {
  Profile: [
    ['link', 'The user is linked'],
    ['permission.agents', 'Other agents’ memories are permitted'],
    ['permission.imports', 'Imports are permitted'],
    ['require-commit', 'Reads must be committed'],
  ],
  Actions: [
    ['approval', 'The user has approved'],
    ['intent', 'The user’s intent is clear'],
    ['policy', 'The runtime’s policy allows them'],
  ],
};

/** Each thing that a call may need, to take away. */
export function SwitchBoard({ switches }: { switches: Switches }): ReactNode {
  const set = useAction('sandbox.switch', { onError: toastError });
  const switchOf = (name: SwitchName, label: ReactNode): ReactNode => (
    <Switch
      key={name}
      label={label}
      checked={switches[name]}
      onCheckedChange={(isOn) => set.mutate({ name, isOn })}
    />
  );
  const cellOf = (name: SwitchName | undefined): ReactNode => (
    <td>
      {name && switchOf(name, <VisuallyHidden.Root>{name.replace('.', ' ')}</VisuallyHidden.Root>)}
    </td>
  );
  const scopesOf = (app: string): SwitchName[] =>
    SWITCHES.filter((name) => name.startsWith(`scope.${app}:`));

  return (
    <>
      {Object.entries(GROUPS).map(([title, group]) => (
        <Section key={title} title={title}>
          <div className={styles.group}>{group.map(([name, label]) => switchOf(name, label))}</div>
        </Section>
      ))}
      <Section title="Apps">
        <table className={styles.apps}>
          <thead>
            <tr>
              {['App', 'Connected', 'Permitted', 'Read scope', 'Write scope'].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {CONNECTORS.map((app) => (
              <tr key={app}>
                <th scope="row">{app}</th>
                {cellOf(`connection.${app}`)}
                {cellOf(`permission.${app}`)}
                {cellOf(scopesOf(app)[0])}
                {cellOf(scopesOf(app)[1])}
              </tr>
            ))}
          </tbody>
        </table>
      </Section>
      <Section title="Enabled tools">
        <div className={classNames(styles.group, styles.options)}>
          {(['default', ...PROFILE_OPTIONS] as const).map((one) => switchOf(`enabled.${one}`, one))}
        </div>
      </Section>
    </>
  );
}
