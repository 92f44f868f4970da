import { useMemo } from 'react';
import type { ReactNode } from 'react';
import type { Conversation } from '../../app/conversation/conversation.ts';
import type { Trace } from '../../app/engine/trace.ts';
import { findPastedProfile, PASTED_PROFILE_ADVICE } from '../../app/profile/pasted-profile.ts';
import { meteringTotals } from '../../app/profile/profile-trace.ts';
import { Badge, Notice } from '../ui/index.ts';
import styles from './Profile.module.css';

interface ProfileTotalsProps {
  conversation: Conversation;
  trace: Trace;
}

/** A strip above a transcript. Nothing, for a conversation without Configure. */
export function ProfileTotals({ conversation, trace }: ProfileTotalsProps): ReactNode {
  const totals = meteringTotals(trace.calls);
  // A model that was handed the profile may call no tool at all. A connector's result alone could be any API's.
  const isPasted = useMemo(
    () => conversation.events.some((event) => findPastedProfile(event)?.isProfile),
    [conversation],
  );
  if (totals.length === 0 && !isPasted) return null;
  return (
    <div className={styles.totals}>
      {totals.length > 0 && (
        <div className={styles.line} role="group" aria-label="Metering">
          <span className={styles.note}>Metered calls</span>
          {totals.map(([metering, count]) => (
            <Badge key={metering}>
              {metering}: {count.toLocaleString('en')}
            </Badge>
          ))}
        </div>
      )}
      {isPasted && <Notice tone="warning">{PASTED_PROFILE_ADVICE}</Notice>}
    </div>
  );
}
