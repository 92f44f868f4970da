import type { ReactNode } from 'react';
import type { ProfileTrace } from '../../app/profile/profile-trace.ts';
import { SDK_VERSION } from '../../app/profile/sdk.ts';
import type { SdkOutcome } from '../../app/profile/sdk.ts';
import { StatusBadge } from '../conversation/StatusBadge.tsx';
import type { Status } from '../conversation/wording.ts';
import { JsonView, Section } from '../ui/index.ts';
import styles from './Profile.module.css';

/** What Configure's own SDK would do with the call, whatever the verdict here. */
export function SdkSection({ metering, sdk }: ProfileTrace): ReactNode {
  return (
    <Section title="The real SDK" detail={<StatusBadge {...statusOf(sdk)} />}>
      <div className={styles.stack}>
        {sdk.kind === 'throws' ? (
          <p className={styles.line}>
            <code>{sdk.code}</code> {sdk.reason}
          </p>
        ) : (
          <>
            {sdk.changes.map(({ name, sent }) => (
              <p key={name} className={styles.line}>
                <code>{name}</code> {sent === undefined ? 'is dropped.' : 'is not sent as given.'}
              </p>
            ))}
            <JsonView boxed dense text={sdk.sent} maxLines={8} />
          </>
        )}
        <p className={styles.note}>
          Metering class: {metering}. Foretold for SDK {SDK_VERSION} and a linked user.
        </p>
      </div>
    </Section>
  );
}

function statusOf(sdk: SdkOutcome): Status {
  if (sdk.kind === 'throws') return { label: 'Would throw', tone: 'danger' };
  if (sdk.changes.length === 0) return { label: 'Would send', tone: 'neutral' };
  const drops = sdk.changes.some(({ sent }) => sent === undefined);
  return { label: drops ? 'Would drop a value' : 'Would alter a value', tone: 'warning' };
}
