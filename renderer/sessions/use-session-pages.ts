import { useCallback, useState } from 'react';
import type { CallInput } from '../../app/api/table.ts';
import type { ListedSession, SessionFilter } from '../../app/store/session.ts';
import { useCall } from '../api/hooks.ts';
import { useSettled } from './use-settled.ts';

const PAGE_SIZE = 100;
/** A drag of the scroll bar passes hundreds of pages that nobody reads. */
const SCROLL_PAUSE_MS = 40;

export interface SessionPages {
  /** Undefined until the first page is there. */
  total: number | undefined;
  error: Error | null;
  /** The rows that are loaded, by their place in the whole list. */
  rows: Map<number, ListedSession>;
  onRangeChange: (first: number, last: number) => void;
}

/** Holds the first page, and the pages around the rows on show. */
export function useSessionPages(filter: SessionFilter): SessionPages {
  const [shownOffset, setShownOffset] = useState(0);
  const offset = useSettled(shownOffset, SCROLL_PAUSE_MS);
  const pageAt = (start: number): CallInput<'session.list'> => ({
    ...filter,
    offset: start,
    limit: PAGE_SIZE,
  });

  const top = useCall('session.list', pageAt(0), {
    refreshOn: ['session.changed'],
    keepPrevious: true,
  });
  const total = top.data?.total;
  const hasNext = offset + PAGE_SIZE < (total ?? 0);
  const shown = useCall('session.list', pageAt(offset));
  const next = useCall('session.list', hasNext ? pageAt(offset + PAGE_SIZE) : undefined);

  const rows = new Map<number, ListedSession>();
  top.data?.sessions.forEach((session, index) => rows.set(index, session));
  shown.data?.sessions.forEach((session, index) => rows.set(offset + index, session));
  next.data?.sessions.forEach((session, index) => rows.set(offset + PAGE_SIZE + index, session));

  const onRangeChange = useCallback((first: number) => {
    // A little ahead, so that scrolling up finds its rows loaded too.
    const from = Math.max(0, first - PAGE_SIZE / 4);
    setShownOffset(from - (from % PAGE_SIZE));
  }, []);
  return { total, error: top.error ?? shown.error, rows, onRangeChange };
}
