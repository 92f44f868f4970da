import type { ReactNode } from 'react';
import { useCall } from '../api/hooks.ts';
import { useProjectState } from '../shell/use-project.ts';
import { EmptyState, ErrorState, LoadingState, SplitPanes, usePreference } from '../ui/index.ts';
import { Details } from './Details.tsx';
import { Preview } from './Preview.tsx';
import { TargetList } from './TargetList.tsx';
import { useExport } from './use-export.ts';
import type { TargetEntry } from './use-export.ts';

export default function ExportScreen(): ReactNode {
  const state = useProjectState();
  const { data: targets, error, refetch } = useCall('export.targets', {});
  const [chosen, choose] = usePreference('export.target', 'anthropic');
  const target = targets?.find(({ id }) => id === chosen) ?? targets?.[0];
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!state || !targets || !target) return <LoadingState />;
  if (!state.project)
    return <EmptyState title="No project is open">Open a folder to export its tools.</EmptyState>;
  return <Panes key={state.project.folder} targets={targets} target={target} onChoose={choose} />;
}

interface PanesProps {
  targets: TargetEntry[];
  target: TargetEntry;
  onChoose: (id: string) => void;
}

function Panes({ targets, target, onChoose }: PanesProps): ReactNode {
  const state = useExport(target.id);
  return (
    <SplitPanes
      id="export"
      panes={[
        {
          id: 'targets',
          defaultSize: 250,
          minSize: 180,
          content: <TargetList targets={targets} chosen={target} onChoose={onChoose} />,
        },
        { id: 'preview', minSize: 300, content: <Preview target={target} state={state} /> },
        {
          id: 'details',
          defaultSize: '33%',
          minSize: 280,
          content: <Details outcome={state.outcome} />,
        },
      ]}
    />
  );
}
