import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { ExportOutcome } from '../../app/export/export-project.ts';
import { EmptyState, Pane, Tabs, usePreference } from '../ui/index.ts';
import { Changes, useHeadChanges } from './Changes.tsx';
import { Notes } from './Notes.tsx';

export function Details({ outcome }: { outcome?: ExportOutcome }): ReactNode {
  const [tab, setTab] = usePreference('export.tab', 'losses');
  const head = useHeadChanges();
  const changes = head.data && 'changes' in head.data ? head.data.changes : [];
  const losses = outcome?.status === 'exported' ? outcome.losses : [];
  return (
    <Pane label="Details">
      <Tabs
        label="Details"
        value={tab}
        onValueChange={setTab}
        tabs={[
          {
            id: 'losses',
            label: 'What it drops',
            count: losses.length,
            content: <Losses outcome={outcome} />,
          },
          {
            id: 'changes',
            label: 'Changes since HEAD',
            count: changes.length,
            tone: changes.some(({ impact }) => impact === 'breaking') ? 'danger' : 'neutral',
            content: <Changes head={head} />,
          },
        ]}
      />
    </Pane>
  );
}

function Losses({ outcome }: { outcome?: ExportOutcome }): ReactNode {
  if (outcome?.status !== 'exported')
    return (
      <EmptyState title="No export yet">What the target cannot express is listed here.</EmptyState>
    );
  if (outcome.losses.length === 0)
    return (
      <EmptyState icon={CircleCheck} title="Nothing is dropped">
        This target expresses the whole project.
      </EmptyState>
    );
  return <Notes label="What it drops" notes={outcome.losses} />;
}
