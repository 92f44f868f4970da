import type { ReactNode } from 'react';
import type { FailureCount, Reason } from '../../app/store/overview.ts';
import type { SessionFilter } from '../../app/store/session.ts';
import { FunctionName } from '../conversation/FunctionName.tsx';
import { FINDING_LABELS, HINT_WORDING } from '../conversation/wording.ts';
import { openSessions } from '../shell/navigation.ts';
import { countOf } from '../ui/index.ts';
import styles from './Overview.module.css';

interface FailureChartProps {
  title: string;
  rows: FailureCount[];
  /** The count that fills the width. */
  scale: number;
  /** What the rows were counted under; each link narrows it. */
  filter: SessionFilter;
}

export function FailureChart({ title, rows, scale, filter }: FailureChartProps): ReactNode {
  if (rows.length === 0) return null;
  return (
    <section aria-label={title}>
      <h3 className={styles.title}>{title}</h3>
      <ol className={styles.rows}>
        {rows.map((row) => (
          <Row
            key={`${row.function} ${row.path}`}
            row={row}
            share={row.failed / scale}
            filter={{ ...filter, function: row.function, path: row.path ?? filter.path }}
          />
        ))}
      </ol>
    </section>
  );
}

function Row({
  row,
  share,
  filter,
}: {
  row: FailureCount;
  share: number;
  filter: SessionFilter;
}): ReactNode {
  return (
    <li className={styles.row}>
      <button type="button" className={styles.bar} onClick={() => openSessions(filter)}>
        <span className={styles.name}>
          <FunctionName name={row.function} />
          {row.path && <code className={styles.path}>{row.path}</code>}
        </span>
        <span className={styles.count}>
          <strong>{row.failed.toLocaleString('en')}</strong> of {countOf(row.calls, 'call')}
        </span>
        <span
          className={styles.length}
          data-severity={filter.severity}
          style={{ width: `${share * 100}%` }}
        />
      </button>
      <div className={styles.reasons}>
        {row.reasons.map((reason) => (
          <button
            key={`${reason.finding} ${reason.hint}`}
            type="button"
            className={styles.reason}
            onClick={() =>
              openSessions({ ...filter, finding: reason.finding, hint: reason.hint ?? undefined })
            }
          >
            {labelOf(reason)} <strong>{reason.count.toLocaleString('en')}</strong>
          </button>
        ))}
      </div>
    </li>
  );
}

function labelOf({ finding, hint }: Reason): string {
  const label = FINDING_LABELS[finding];
  return hint ? `${label}: ${HINT_WORDING[hint].label.toLowerCase()}` : label;
}
