import { ChartNoAxesColumn, Ellipsis, Import, Search, Trash2, Undo2 } from 'lucide-react';
import { useRef } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { SessionFilter } from '../../app/store/session.ts';
import { MovedProjects } from '../overview/MovedProjects.tsx';
import { RecorderButton } from '../recorder/RecorderButton.tsx';
import { useCommand } from '../shell/command.ts';
import { CommandButton } from '../shell/CommandButton.tsx';
import {
  countOf,
  IconButton,
  Menu,
  MenuItem,
  MenuSeparator,
  Pane,
  PaneHeader,
  TextField,
  toastError,
} from '../ui/index.ts';
import { deleteMatching, restoreMatching } from './actions.ts';
import { IMPORT, SEARCH } from './commands.ts';
import { FilterChips, FilterMenu } from './Filters.tsx';
import type { FilterProps } from './Filters.tsx';
import styles from './Library.module.css';
import { SessionList } from './SessionList.tsx';
import type { Target } from './target.ts';
import { useSessionPages } from './use-session-pages.ts';
import { useSettled } from './use-settled.ts';

const TYPING_PAUSE_MS = 100;

interface LibraryProps extends FilterProps {
  openId: number | undefined;
  onOpen: (target: Target | SessionFilter) => void;
  showsOverview: boolean;
  onToggleOverview: () => void;
}

export function Library(props: LibraryProps): ReactNode {
  const { filter, onFilterChange, openId, onOpen, showsOverview, onToggleOverview } = props;
  const listed = useSettled(filter, TYPING_PAUSE_MS);
  const pages = useSessionPages(listed);
  const pane = useRef<HTMLElement>(null);
  const searchField = useRef<HTMLInputElement>(null);
  useCommand(SEARCH.id, () => {
    searchField.current?.focus();
    searchField.current?.select();
  });

  function handleSearchKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || !['Enter', 'ArrowDown'].includes(event.key)) return;
    event.preventDefault();
    if (pages.total !== 0) onOpen(filter);
    pane.current?.querySelector<HTMLElement>('[role=listbox]')?.focus();
  }

  return (
    <Pane ref={pane} label="Library" sunken>
      <PaneHeader title="Library" detail={pages.total?.toLocaleString('en')}>
        <IconButton
          icon={ChartNoAxesColumn}
          label="Overview"
          aria-pressed={showsOverview}
          onClick={onToggleOverview}
        />
        <RecorderButton />
        <CommandButton command={IMPORT} icon={Import} />
        <LibraryMenu filter={listed} onFilterChange={onFilterChange} total={pages.total ?? 0} />
      </PaneHeader>
      <div className={styles.search} role="search">
        <TextField
          ref={searchField}
          type="search"
          label={SEARCH.title}
          hideLabel
          icon={Search}
          placeholder="Search words, ids, results"
          value={filter.query ?? ''}
          onValueChange={(query) => onFilterChange({ ...filter, query: query || undefined })}
          onKeyDown={handleSearchKey}
        />
        <FilterMenu filter={filter} onFilterChange={onFilterChange} />
        <FilterChips filter={filter} onFilterChange={onFilterChange} />
      </div>
      <MovedProjects />
      <SessionList
        pages={pages}
        filter={listed}
        onFilterChange={onFilterChange}
        openId={openId}
        onOpen={onOpen}
      />
    </Pane>
  );
}

function LibraryMenu({
  filter,
  onFilterChange,
  total,
}: FilterProps & { total: number }): ReactNode {
  const toggle = (key: 'allProjects' | 'deleted', label: string): ReactNode => (
    <MenuItem
      checked={filter[key] === true}
      onSelect={() => onFilterChange({ ...filter, [key]: filter[key] ? undefined : true })}
    >
      {label}
    </MenuItem>
  );
  const [verb, icon, act] = filter.deleted
    ? ['Restore', Undo2, restoreMatching]
    : ['Delete', Trash2, deleteMatching];

  return (
    <Menu trigger={<IconButton icon={Ellipsis} label="Library actions" />}>
      {toggle('allProjects', 'Show all projects')}
      {toggle('deleted', 'Show deleted sessions')}
      <MenuSeparator />
      <MenuItem icon={icon} disabled={total === 0} onSelect={() => act(filter).catch(toastError)}>
        {verb} the {countOf(total, 'listed session')}
      </MenuItem>
    </Menu>
  );
}
