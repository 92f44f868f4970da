import { Inbox, SearchX } from 'lucide-react';
import { useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { ListedSession } from '../../app/store/session.ts';
import { call } from '../api/client.ts';
import { refresh } from '../api/hooks.ts';
import {
  Button,
  EmptyState,
  ErrorState,
  LoadingState,
  toastError,
  VirtualList,
} from '../ui/index.ts';
import { deleteSession } from './actions.ts';
import type { FilterProps } from './Filters.tsx';
import { SessionRow } from './SessionRow.tsx';
import { targetOf } from './target.ts';
import type { Target } from './target.ts';
import type { SessionPages } from './use-session-pages.ts';

const ROW_HEIGHT = 52;

interface SessionListProps extends FilterProps {
  pages: SessionPages;
  openId: number | undefined;
  onOpen: (target: Target) => void;
}

export function SessionList({
  pages: { total, error, rows, onRangeChange },
  filter,
  onFilterChange,
  openId,
  onOpen,
}: SessionListProps): ReactNode {
  // The open session's row may have scrolled out of the loaded pages.
  const [chosen, setChosen] = useState({ index: -1, filter });
  const loadedIndex = [...rows].find(([, { id }]) => id === openId)?.[0];
  const isOutOfSight = chosen.filter === filter && !rows.has(chosen.index);
  const selectedIndex = loadedIndex ?? (isOutOfSight ? chosen.index : -1);

  async function sessionAt(offset: number): Promise<ListedSession | undefined> {
    return (
      rows.get(offset) ?? (await call('session.list', { ...filter, offset, limit: 1 })).sessions[0]
    );
  }

  async function select(index: number): Promise<void> {
    setChosen({ index, filter });
    const session = await sessionAt(index);
    if (session) onOpen(targetOf(session, filter));
  }

  async function deleteSelected(): Promise<void> {
    const session = rows.get(selectedIndex);
    if (!session || filter.deleted) return;
    const neighbour = rows.get(selectedIndex + 1) ?? rows.get(selectedIndex - 1);
    if (neighbour) onOpen(targetOf(neighbour, filter));
    await deleteSession(session);
  }

  function handleKey({ key, metaKey, repeat }: KeyboardEvent): void {
    const isDelete = key === 'Delete' || (key === 'Backspace' && metaKey);
    if (isDelete && !repeat) deleteSelected().catch(toastError);
  }

  if (error) return <ErrorState error={error} onRetry={() => refresh('session.list')} />;
  if (total === undefined) return <LoadingState />;
  if (total === 0) return <NoSessions filter={filter} onFilterChange={onFilterChange} />;
  return (
    <VirtualList
      label="Sessions"
      count={total}
      scope={filter}
      rowHeight={ROW_HEIGHT}
      renderRow={(index) => <SessionRow session={rows.get(index)} filter={filter} />}
      selectedIndex={selectedIndex < total ? selectedIndex : -1}
      onSelect={(index) => select(index).catch(toastError)}
      onKeyDown={handleKey}
      onRangeChange={onRangeChange}
    />
  );
}

function NoSessions({ filter, onFilterChange }: FilterProps): ReactNode {
  if (Object.values(filter).every((value) => value === undefined)) {
    return <EmptyState icon={Inbox} title="No sessions yet" />;
  }
  return (
    <EmptyState
      icon={SearchX}
      title="No session matches"
      actions={<Button onClick={() => onFilterChange({})}>Clear the filters</Button>}
    />
  );
}
