import { useVirtualizer } from '@tanstack/react-virtual';
import { memo, useEffect, useEffectEvent, useMemo, useRef } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { PaneBody } from '../ui/index.ts';
import { holdsSpan, rowsOf } from './rows.ts';
import type { Row } from './rows.ts';
import type { TranscriptProps } from './transcript-props.ts';
import styles from './Transcript.module.css';
import { TranscriptRow } from './TranscriptRow.tsx';

const PADDING = 10;
/** How many rows before the selected one a transcript starts, until it is centred. */
const ROWS_ABOVE = 8;
const ESTIMATED_HEIGHTS: Record<Row['kind'], number> = {
  context: 40,
  midway: 60,
  frame: 30,
  message: 40,
  record: 64,
  call: 130,
  lateResult: 100,
};

/** Each scroll and each measured row draws the list again, but not what its rows hold. */
const KeptRow = memo(TranscriptRow);

/** Fills its parent. Give it a new `key` for another conversation. */
export function Transcript(props: TranscriptProps): ReactNode {
  const { conversation, trace, selectedEvent, highlight, follow = false } = props;
  const rows = useMemo(() => rowsOf(conversation, trace), [conversation, trace]);
  const scroller = useRef<HTMLDivElement>(null);
  const isTarget = (row: Row): boolean =>
    highlight ? holdsSpan(row, highlight) : row.kind === 'call' && row.index === selectedEvent;
  // oxlint-disable-next-line react/incompatible-library -- nothing here is compiled or memoised
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => ESTIMATED_HEIGHTS[rows[index]?.kind ?? 'message'],
    // The rows at the top need not be drawn on the way to one far down.
    initialOffset: () =>
      estimatedHeightOf(rows.slice(0, Math.max(0, rows.findIndex(isTarget) - ROWS_ABOVE))),
    overscan: 4,
    paddingStart: PADDING,
    paddingEnd: PADDING,
    scrollPaddingStart: PADDING,
    scrollPaddingEnd: PADDING,
    anchorTo: follow ? 'end' : 'start',
    followOnAppend: follow,
    scrollEndThreshold: 60,
  });

  /** Scrolls to a row, and then to the part that matters, since a row may be taller than the pane. */
  const reveal = useEffectEvent((partSelector: string) => {
    const index = rows.findIndex(isTarget);
    if (index === -1) return;
    const { startIndex = 0, endIndex = Infinity } = virtualizer.range ?? {};
    virtualizer.scrollToIndex(index, {
      align: index < startIndex - 1 || index > endIndex + 1 ? 'center' : 'auto',
      onSettled: () =>
        scroller.current
          ?.querySelector(`[data-index="${index}"] ${partSelector}`)
          ?.scrollIntoView({ block: 'nearest' }),
    });
  });
  useEffect(() => {
    if (follow) virtualizer.scrollToEnd();
  }, [virtualizer, follow]);
  useEffect(() => reveal(highlight ? 'mark' : '[aria-current]'), [selectedEvent, highlight]);

  /** The browser's own scroll is animated, and stops short as the rows on its way are measured. */
  function jumpToEdge(event: KeyboardEvent): void {
    if (event.key === 'Home') virtualizer.scrollToOffset(0);
    else if (event.key === 'End') virtualizer.scrollToEnd();
    else return;
    event.preventDefault();
  }

  return (
    <PaneBody
      ref={scroller}
      className={styles.scroller}
      role="group"
      aria-label="Events"
      onKeyDown={jumpToEdge}
    >
      <ol className={styles.rows} style={{ height: virtualizer.getTotalSize() }}>
        {virtualizer.getVirtualItems().map(({ index, start }) => (
          <li
            key={index}
            ref={virtualizer.measureElement}
            className={styles.item}
            style={{ top: start }}
            data-index={index}
            aria-posinset={index + 1}
            aria-setsize={rows.length}
          >
            {rows[index] && <KeptRow row={rows[index]} {...props} />}
          </li>
        ))}
      </ol>
    </PaneBody>
  );
}

function estimatedHeightOf(rows: Row[]): number {
  return rows.reduce((sum, { kind }) => sum + ESTIMATED_HEIGHTS[kind], 0);
}
