import { Fragment } from 'react';
import type { ReactNode } from 'react';
import styles from './Host.module.css';

/** Names with their values. One with no value is left out. */
export function Facts({ facts }: { facts: Record<string, string | false | undefined> }): ReactNode {
  return (
    <dl className={styles.facts}>
      {Object.entries(facts).map(
        ([name, value]) =>
          value && (
            <Fragment key={name}>
              <dt>{name}</dt>
              <dd>
                <code>{value}</code>
              </dd>
            </Fragment>
          ),
      )}
    </dl>
  );
}
