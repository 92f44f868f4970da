import { useState } from 'react';
import type { ReactNode } from 'react';
import type { EditImpact } from '../../app/api/session/impact.ts';
import { openSession } from '../shell/navigation.ts';
import {
  countOf,
  EmptyState,
  ErrorState,
  LoadingState,
  StatusIcon,
  VirtualList,
} from '../ui/index.ts';
import { ChangeRow, EFFECTS } from './ChangeRow.tsx';
import styles from './Impact.module.css';
import { changeCount, useImpact } from './use-impact.ts';

const ROW_HEIGHT = 64;

/** The stored calls that the unsaved edits would change. */
export function ImpactPanel(): ReactNode {
  const { data: impact, error, refetch } = useImpact();
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!impact) return <LoadingState />;
  if (!impact.hasEdits) {
    return (
      <EmptyState title="No unsaved edits">
        As you edit, this lists the stored calls whose verdict or body would change.
      </EmptyState>
    );
  }
  if (impact.changes.length === 0) {
    return (
      <EmptyState title="No stored call would change">
        {impact.rerun === 0
          ? 'The edits touch nothing that a stored call depends on.'
          : `${countOf(impact.rerun, 'call')} ran again with the same outcome.`}
      </EmptyState>
    );
  }
  return <Changes impact={impact} />;
}

function Changes({ impact }: { impact: EditImpact }): ReactNode {
  const { changes } = impact;
  const [selected, setSelected] = useState(-1);
  function open(index: number): void {
    const change = changes[index];
    if (change) openSession(change.session, change.event);
  }
  function renderRow(index: number): ReactNode {
    const change = changes[index];
    return change && <ChangeRow change={change} onOpen={() => open(index)} />;
  }

  return (
    <div className={styles.panel}>
      <Summary impact={impact} />
      <VirtualList
        label="Calls that would change"
        count={changes.length}
        rowHeight={ROW_HEIGHT}
        renderRow={renderRow}
        selectedIndex={Math.min(selected, changes.length - 1)}
        onSelect={setSelected}
        onActivate={open}
      />
    </div>
  );
}

function Summary({ impact }: { impact: EditImpact }): ReactNode {
  const { counts, changes, rerun, isBroken } = impact;
  return (
    <div className={styles.summary} role="status">
      {(['breaks', 'alters', 'mends'] as const)
        .filter((effect) => counts[effect] > 0)
        .map((effect) => (
          <span key={effect} className={styles.total}>
            <StatusIcon tone={EFFECTS[effect].tone} />
            {EFFECTS[effect].label} {countOf(counts[effect], 'call')}
          </span>
        ))}
      <span className={styles.muted}>
        {countOf(rerun, 'call')} ran again.
        {changes.length < changeCount(impact) &&
          ` The first ${countOf(changes.length, 'change')} are listed.`}
        {isBroken && ' The edits have errors, so this may overstate their effect.'}
      </span>
    </div>
  );
}
