import type { ReactNode } from 'react';
import { useAction, useCall } from '../api/hooks.ts';
import { Button, countOf, Notice, toastError, usePreference } from '../ui/index.ts';
import styles from './Overview.module.css';

/** Offers the sessions of a project whose folder has gone to the open one, which may be its new place. */
export function MovedProjects(): ReactNode {
  const refreshOn = ['session.changed' as const, 'project.changed' as const];
  const others = useCall('session.otherProjects', {}, { refreshOn }).data;
  const open = useCall('project.current', {}, { refreshOn: ['project.changed'] }).data?.project;
  const adopt = useAction('session.adopt', { onError: toastError });
  const [declined, setDeclined] = usePreference<string[]>('sessions.declinedMoves', []);

  const moveOf = (folder: string): string => `${folder} -> ${open?.folder}`;
  const moved = others?.find(
    ({ folder, isMissing }) => isMissing && !declined.includes(moveOf(folder)),
  );
  if (!moved || !open || open.isExample) return null;
  return (
    <Notice>
      <div className={styles.moved}>
        <span>
          The folder <code>{moved.folder}</code> is gone, and had{' '}
          {countOf(moved.sessions, 'session')}. Is this project its new place?
        </span>
        <div className={styles.answers}>
          <Button
            size="small"
            busy={adopt.isPending}
            onClick={() => adopt.mutate({ folder: moved.folder })}
          >
            Move them here
          </Button>
          <Button
            size="small"
            variant="ghost"
            onClick={() => setDeclined([...declined, moveOf(moved.folder)])}
          >
            No
          </Button>
        </div>
      </div>
    </Notice>
  );
}
