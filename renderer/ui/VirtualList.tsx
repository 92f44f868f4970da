import { useVirtualizer } from '@tanstack/react-virtual';
import { useEffect, useId, useRef } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import styles from './VirtualList.module.css';

interface VirtualListProps {
  label: string;
  count: number;
  rowHeight: number;
  /** What the rows are the answer to, such as a filter. When it changes, the list starts at the top. */
  scope?: unknown;
  /** Rows hold no controls of their own. */
  renderRow: (index: number) => ReactNode;
  /** -1 when no row is selected. */
  selectedIndex: number;
  /** A click, or an arrow, page, Home or End key. */
  onSelect: (index: number) => void;
  /** Enter or a double click. */
  onActivate?: (index: number) => void;
  /** Keys that the list does not use. */
  onKeyDown?: (event: KeyboardEvent) => void;
  /** The first and last rows on show, for loading by the page. */
  onRangeChange?: (first: number, last: number) => void;
}

/** A list box of any length. Fills its parent. */
export function VirtualList({
  label,
  count,
  rowHeight,
  scope,
  renderRow,
  selectedIndex,
  onSelect,
  onActivate,
  onKeyDown,
  onRangeChange,
}: VirtualListProps): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  // oxlint-disable-next-line react/incompatible-library -- nothing here is compiled or memoised
  const virtualizer = useVirtualizer({
    count,
    getScrollElement: () => scroller.current,
    estimateSize: () => rowHeight,
    overscan: 6,
  });
  const rows = virtualizer.getVirtualItems();
  const first = rows[0]?.index ?? 0;
  const last = rows.at(-1)?.index ?? 0;

  useEffect(() => onRangeChange?.(first, last), [onRangeChange, first, last]);
  useEffect(() => virtualizer.scrollToOffset(0), [virtualizer, scope]);
  useEffect(() => {
    // Under the pointer the user is scrolling, and rows that come or go must not pull the list away.
    if (selectedIndex >= 0 && !scroller.current?.matches(':hover'))
      virtualizer.scrollToIndex(selectedIndex);
  }, [virtualizer, selectedIndex]);

  function handleKey(event: KeyboardEvent): void {
    const page = Math.floor(event.currentTarget.clientHeight / rowHeight);
    const targets: Record<string, number> = {
      ArrowDown: selectedIndex + 1,
      ArrowUp: selectedIndex - 1,
      PageDown: selectedIndex + page,
      PageUp: selectedIndex - page,
      Home: 0,
      End: count - 1,
    };
    const target = event.altKey ? undefined : targets[event.key];
    if (target !== undefined && count > 0) {
      event.preventDefault();
      const index = Math.max(0, Math.min(count - 1, target));
      virtualizer.scrollToIndex(index);
      onSelect(index);
    } else if (event.key === 'Enter' && selectedIndex >= 0) {
      // Or the key goes on to what takes the focus, and breaks a line in the editor.
      event.preventDefault();
      onActivate?.(selectedIndex);
    } else onKeyDown?.(event);
  }

  const isSelectionShown = rows.some((row) => row.index === selectedIndex);
  return (
    <div
      ref={scroller}
      className={styles.list}
      role="listbox"
      aria-label={label}
      aria-activedescendant={isSelectionShown ? `${id}-${selectedIndex}` : undefined}
      tabIndex={0}
      onKeyDown={handleKey}
    >
      <div className={styles.rows} style={{ height: virtualizer.getTotalSize() }}>
        {rows.map(({ index, start }) => (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the list holds the focus
          <div
            key={index}
            id={`${id}-${index}`}
            className={styles.row}
            style={{ height: rowHeight, top: start }}
            role="option"
            aria-selected={index === selectedIndex}
            aria-posinset={index + 1}
            aria-setsize={count}
            onClick={() => onSelect(index)}
            onDoubleClick={() => onActivate?.(index)}
          >
            {renderRow(index)}
          </div>
        ))}
      </div>
    </div>
  );
}
