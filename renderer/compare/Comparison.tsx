import { useMemo, useState } from 'react';
import type { ReactNode } from 'react';
import type { OpenedSession } from '../../app/store/open.ts';
import type { Row } from '../conversation/rows.ts';
import { TranscriptRow } from '../conversation/TranscriptRow.tsx';
import { openSession } from '../shell/navigation.ts';
import { Badge, Button, Checkbox, classNames, countOf, Spacer } from '../ui/index.ts';
import { align, isAlike } from './align.ts';
import type { Pair, Placed } from './align.ts';
import styles from './Compare.module.css';

const PAGE = 100;

interface ComparisonProps {
  left: OpenedSession;
  right: OpenedSession;
  /** A call was chosen, and opens in Sessions. */
  onLeave: () => void;
}

export function Comparison({ left, right, onLeave }: ComparisonProps): ReactNode {
  const pairs = useMemo(() => align(left, right), [left, right]);
  const differing = useMemo(() => pairs.filter((pair) => !isAlike(pair)), [pairs]);
  const [hidesAlike, setHidesAlike] = useState(pairs.length > PAGE);
  const [limit, setLimit] = useState(PAGE);
  const listed = hidesAlike ? differing : pairs;

  function cell(side: OpenedSession, row: Row | undefined): ReactNode {
    const open = (event: number): void => {
      onLeave();
      openSession(side.session.id, event);
    };
    return (
      <div>
        {row && (
          <TranscriptRow
            row={row}
            conversation={side.conversation}
            trace={side.trace}
            onSelectCall={open}
          />
        )}
      </div>
    );
  }

  return (
    <div className={styles.comparison}>
      <div className={styles.summary}>
        {differing.length === 0
          ? 'The events are alike.'
          : `${differing.length} of ${countOf(pairs.length, 'event')} ${differing.length === 1 ? 'differs' : 'differ'}.`}
        <Spacer />
        <Checkbox
          // oxlint-disable-next-line jsx-a11y/no-autofocus -- the arrow keys scroll only while the focus is inside
          autoFocus
          label="Only differences"
          checked={hidesAlike}
          onCheckedChange={setHidesAlike}
        />
      </div>
      <div className={styles.pair}>
        <Heading {...left} />
        <Heading {...right} />
      </div>
      {JSON.stringify(left.conversation.context) !== JSON.stringify(right.conversation.context) && (
        <div className={classNames(styles.pair, styles.differs)}>
          <Badge tone="accent">Differs in context</Badge>
          {cell(left, { kind: 'context', context: left.conversation.context })}
          {cell(right, { kind: 'context', context: right.conversation.context })}
        </div>
      )}
      <ol>
        {listed.slice(0, limit).map((pair) => (
          <li
            key={`${pair.left?.index} ${pair.right?.index}`}
            className={classNames(styles.pair, !isAlike(pair) && styles.differs)}
          >
            {!isAlike(pair) && <Badge tone="accent">{describe(pair)}</Badge>}
            {cell(left, pair.left && rowOf(pair.left))}
            {cell(right, pair.right && rowOf(pair.right))}
          </li>
        ))}
      </ol>
      {listed.length > limit && <Button onClick={() => setLimit(limit + PAGE)}>Show more</Button>}
    </div>
  );
}

function Heading({ session: { title, counts } }: OpenedSession): ReactNode {
  return (
    <div>
      <h3 className={styles.name}>{title}</h3>
      <p className={styles.note}>
        {counts.accepted} accepted, {counts.rejected} rejected, {counts.unconfirmed} unconfirmed
      </p>
    </div>
  );
}

function describe({ left, right, differences }: Pair): string {
  if (left && right) return `Differs in ${differences.join(', ')}`;
  return left ? 'Only on the left' : 'Only on the right';
}

function rowOf({ index, event, call }: Placed): Row {
  if (event.kind === 'call') return { kind: 'call', index, event, call, isAnsweredLate: false };
  return event.kind === 'record'
    ? { kind: 'record', index, event }
    : { kind: 'message', index, event };
}
