import { Folder, Unplug } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { useEvent } from '../api/hooks.ts';
import { Badge, Spacer } from '../ui/index.ts';
import { statusItems } from './registry.ts';
import styles from './StatusBar.module.css';
import { useProjectState } from './use-project.ts';

export function StatusBar(): ReactNode {
  const state = useProjectState();
  const project = state?.project;
  const [isConnected, setConnected] = useState(true);
  useEvent('console.disconnected', () => setConnected(false));
  useEvent('console.reset', () => setConnected(true));

  return (
    <footer className={styles.bar}>
      <span className={styles.folder}>
        <Folder />
        <span>{state && (project?.folder ?? 'No folder is open')}</span>
      </span>
      {project?.isExample && <span>A copy of the example: edit it freely</span>}
      <Spacer />
      {!isConnected && (
        <Badge tone="danger" icon={Unplug} role="alert">
          Disconnected: start toolclass serve again, and open the address that it prints
        </Badge>
      )}
      {Object.entries(statusItems).map(([path, Item]) => (
        <Item key={path} />
      ))}
    </footer>
  );
}
