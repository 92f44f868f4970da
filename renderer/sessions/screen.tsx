import { useState } from 'react';
import type { ReactNode } from 'react';
import type { SessionFilter } from '../../app/store/session.ts';
import { DropZone } from '../import/DropZone.tsx';
import { ImportDialog } from '../import/ImportDialog.tsx';
import { Overview } from '../overview/Overview.tsx';
import { useFilterRequests, useSessionRequests } from '../shell/navigation.ts';
import { useProjectState } from '../shell/use-project.ts';
import { LoadingState, SplitPanes } from '../ui/index.ts';
import { useViewRequests } from './commands.ts';
import { Library } from './Library.tsx';
import { SessionView } from './SessionView.tsx';
import { useTarget } from './target.ts';
import type { Target } from './target.ts';

export default function SessionsScreen(): ReactNode {
  const state = useProjectState();
  if (!state) return <LoadingState />;
  const folder = state.project?.folder ?? '';
  return <ProjectSessions key={folder} folder={folder} />;
}

function ProjectSessions({ folder }: { folder: string }): ReactNode {
  const [filter, setFilter] = useState<SessionFilter>({});
  const { target, setTarget, remember } = useTarget(folder);
  const [showsOverview, setShowsOverview] = useState(false);
  const [isImporting, setImporting] = useState(false);

  function open(next: Target | SessionFilter): void {
    setTarget(next);
    setShowsOverview(false);
  }
  useSessionRequests(open);
  useFilterRequests((next) => {
    setFilter(next);
    open(next);
  });
  useViewRequests((view) => (view === 'import' ? setImporting(true) : setShowsOverview(true)));

  const library = (
    <Library
      filter={filter}
      onFilterChange={setFilter}
      openId={showsOverview ? undefined : target?.id}
      onOpen={open}
      showsOverview={showsOverview}
      onToggleOverview={() => setShowsOverview(!showsOverview)}
    />
  );
  const detail = showsOverview ? (
    <Overview filter={filter} />
  ) : (
    <SessionView target={target} onSelect={remember} onGone={() => setTarget(filter)} />
  );

  return (
    <DropZone>
      <SplitPanes
        id="sessions"
        panes={[
          { id: 'list', content: library, defaultSize: 280, minSize: 220, collapsible: true },
          { id: 'session', content: detail, minSize: 560 },
        ]}
      />
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </DropZone>
  );
}
