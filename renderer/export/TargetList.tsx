import type { ReactNode } from 'react';
import { Pane, PaneHeader, VirtualList } from '../ui/index.ts';
import styles from './Export.module.css';
import type { TargetEntry } from './use-export.ts';

const ROW_HEIGHT = 48;

interface TargetListProps {
  targets: TargetEntry[];
  chosen: TargetEntry;
  onChoose: (id: string) => void;
}

export function TargetList({ targets, chosen, onChoose }: TargetListProps): ReactNode {
  return (
    <Pane label="Targets" sunken>
      <PaneHeader title="Targets" />
      <VirtualList
        label="Target"
        count={targets.length}
        rowHeight={ROW_HEIGHT}
        selectedIndex={targets.indexOf(chosen)}
        onSelect={(index) => onChoose((targets[index] ?? chosen).id)}
        renderRow={(index) => (
          <div className={styles.target}>
            <span className={styles.targetTitle}>{targets[index]?.title}</span>
            <span className={styles.targetSummary}>{targets[index]?.summary}</span>
          </div>
        )}
      />
    </Pane>
  );
}
