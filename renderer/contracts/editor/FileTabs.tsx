import { Circle, TriangleAlert, X } from 'lucide-react';
import { Toolbar } from 'radix-ui';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { fileNameOf } from '../file-name.ts';
import styles from './Editor.module.css';
import type { FileStatus } from './open-file.ts';

interface FileTabsProps {
  tabs: FileStatus[];
  shownPath?: string;
  onShow: (path: string) => void;
  onClose: (path: string) => void;
}

/** A toolbar and not a tab list, which may hold no close buttons. */
export function FileTabs({ tabs, shownPath, onShow, onClose }: FileTabsProps): ReactNode {
  const shownTab = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (shownPath) shownTab.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [shownPath]);

  return (
    <Toolbar.Root className={styles.tabs} aria-label="Open files">
      {tabs.map(({ path, isDirty, conflict }) => {
        const name = fileNameOf(path);
        const isShown = path === shownPath;
        const hasNamesake = tabs.some((tab) => tab.path !== path && fileNameOf(tab.path) === name);
        return (
          <div
            key={path}
            ref={isShown ? shownTab : undefined}
            className={styles.tab}
            data-shown={isShown}
          >
            <Toolbar.Button
              className={styles.tabName}
              title={path}
              aria-current={isShown}
              onClick={() => onShow(path)}
              onAuxClick={({ button }) => button === 1 && onClose(path)}
            >
              {name}
              {hasNamesake && <small>{path.split('/').at(-2)}</small>}
              {conflict && (
                <TriangleAlert className={styles.conflict} role="img" aria-label="in conflict" />
              )}
              {isDirty && <Circle className={styles.dirty} role="img" aria-label="unsaved" />}
            </Toolbar.Button>
            <Toolbar.Button
              className={styles.close}
              aria-label={`Close ${name}`}
              onClick={() => onClose(path)}
            >
              <X />
            </Toolbar.Button>
          </div>
        );
      })}
    </Toolbar.Root>
  );
}
