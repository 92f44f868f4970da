import type { ReactNode } from 'react';
import type { CallChange, CallOutcome } from '../../app/engine/impact.ts';
import type { StoredCallChange } from '../../app/store/impact.ts';
import { FunctionName } from '../conversation/FunctionName.tsx';
import { preview } from '../conversation/wording.ts';
import { StatusIcon, VerdictBadge } from '../ui/index.ts';
import type { Tone } from '../ui/index.ts';
import styles from './Impact.module.css';

export const EFFECTS: Record<CallChange['effect'], { label: string; tone: Tone }> = {
  breaks: { label: 'Breaks', tone: 'danger' },
  alters: { label: 'Alters', tone: 'warning' },
  mends: { label: 'Mends', tone: 'success' },
};

export function ChangeRow({
  change,
  onOpen,
}: {
  change: StoredCallChange;
  onOpen: () => void;
}): ReactNode {
  return (
    // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- Enter in the list does the same
    <div className={styles.row} onClick={onOpen}>
      <div className={styles.call}>
        <StatusIcon {...EFFECTS[change.effect]} />
        <FunctionName name={change.function} />
        <span className={styles.session}>{change.title}</span>
      </div>
      <Outcome label="Before" outcome={change.before} />
      <Outcome label="After" outcome={change.after} />
    </div>
  );
}

function Outcome({ label, outcome }: { label: string; outcome: CallOutcome }): ReactNode {
  const { verdict, body, errors } = outcome;
  const reasons = errors.map(({ path, message }) => (path ? `${path}: ${message}` : message));
  const detail = reasons.join(' ') || (body ?? 'Waits for the user’s yes.');
  return (
    <div className={styles.outcome}>
      <span className={styles.muted}>{label}</span>
      <VerdictBadge verdict={verdict} />
      <span className={detail === body ? styles.body : styles.reasons} title={detail}>
        {preview(detail)}
      </span>
    </div>
  );
}
