import type { ReactNode } from 'react';
import { COLLECTIONS } from '../../app/profile/sandbox/records.ts';
import type { Collection } from '../../app/profile/sandbox/records.ts';
import { useCall } from '../api/hooks.ts';
import {
  ErrorState,
  LoadingState,
  Pane,
  PaneBody,
  PaneHeader,
  SplitPanes,
  usePreference,
  VirtualList,
} from '../ui/index.ts';
import { VIEWS } from './collections.ts';
import styles from './Profile.module.css';
import { Records } from './Records.tsx';
import { Reset } from './Reset.tsx';
import { Server } from './Server.tsx';
import { SwitchBoard } from './SwitchBoard.tsx';

const ROW_HEIGHT = 30;

export default function SandboxScreen(): ReactNode {
  const { data, error, refetch } = useCall(
    'sandbox.overview',
    {},
    { refreshOn: ['sandbox.changed'] },
  );
  const [chosen, choose] = usePreference<string>('sandbox.collection', 'memories');
  if (error) return <ErrorState error={error} onRetry={refetch} />;
  if (!data) return <LoadingState />;
  const collection = COLLECTIONS.find((one) => one === chosen) ?? 'memories';
  const at = (index: number): Collection => COLLECTIONS[index] ?? collection;

  const collections = (
    <Pane label="Sandbox data" sunken>
      <PaneHeader title="Sandbox data">
        <Reset />
      </PaneHeader>
      <VirtualList
        label="Collection"
        count={COLLECTIONS.length}
        rowHeight={ROW_HEIGHT}
        selectedIndex={COLLECTIONS.indexOf(collection)}
        onSelect={(index) => choose(at(index))}
        renderRow={(index) => (
          <div className={styles.collection}>
            {VIEWS[at(index)].title}
            <span className={styles.note}>{data.counts[at(index)]}</span>
          </div>
        )}
      />
    </Pane>
  );
  const conditions = (
    <Pane label="Server and switches">
      <PaneHeader title="Server and switches" />
      <PaneBody>
        <Server />
        <SwitchBoard switches={data.switches} />
      </PaneBody>
    </Pane>
  );
  return (
    <SplitPanes
      id="sandbox"
      panes={[
        { id: 'collections', content: collections, defaultSize: 200, minSize: 160 },
        {
          id: 'records',
          content: <Records key={collection} collection={collection} />,
          minSize: 300,
        },
        { id: 'conditions', content: conditions, defaultSize: 400, minSize: 340 },
      ]}
    />
  );
}
