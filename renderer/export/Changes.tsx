import type { UseQueryResult } from '@tanstack/react-query';
import { CircleCheck, GitCommitHorizontal, RefreshCw } from 'lucide-react';
import { useContext, useEffect } from 'react';
import type { ReactNode } from 'react';
import type { HeadChanges } from '../../app/api/export/head.ts';
import type { Change } from '../../app/export/diff/change.ts';
import { refresh, useCall } from '../api/hooks.ts';
import { useFirstItems } from '../conversation/use-first-items.tsx';
import { IsShownContext } from '../shell/command.ts';
import {
  Badge,
  Button,
  EmptyState,
  ErrorState,
  IconButton,
  LoadingState,
  Notice,
  Spacer,
  Toolbar,
} from '../ui/index.ts';
import styles from './Export.module.css';
import { PlaceLink } from './PlaceLink.tsx';

export function useHeadChanges(): UseQueryResult<HeadChanges> {
  const isShown = useContext(IsShownContext);
  // A commit changes no watched file, and is made in another window.
  useEffect(() => {
    window.addEventListener('focus', compareAgain);
    return () => window.removeEventListener('focus', compareAgain);
  }, []);
  return useCall('export.changes', isShown ? {} : undefined, {
    refreshOn: ['project.changed'],
    keepPrevious: true,
  });
}

function compareAgain(): void {
  void refresh('export.changes');
}

export function Changes({
  head: { data, error },
}: {
  head: UseQueryResult<HeadChanges>;
}): ReactNode {
  if (error) return <ErrorState error={error} onRetry={compareAgain} />;
  if (!data) return <LoadingState />;
  if ('cause' in data) {
    return (
      <EmptyState
        icon={GitCommitHorizontal}
        title="No commit to compare with"
        actions={<Button onClick={compareAgain}>Look again</Button>}
      >
        Changes are listed against git’s HEAD, but {data.cause}.
      </EmptyState>
    );
  }
  const { commit, changes, isPartial } = data;
  const breaking = changes.filter(({ impact }) => impact === 'breaking').length;
  return (
    <>
      <Toolbar className={styles.summary}>
        <span>
          {breaking} breaking and {changes.length - breaking} safe since{' '}
          <code>{commit.slice(0, 7)}</code>
        </span>
        <Spacer />
        <IconButton size="small" icon={RefreshCw} label="Compare again" onClick={compareAgain} />
      </Toolbar>
      {isPartial && (
        <div className={styles.notice}>
          <Notice tone="warning">
            A file could be read only in part, so this list may be wrong.
          </Notice>
        </div>
      )}
      {changes.length > 0 ? (
        <ChangeList changes={changes} />
      ) : (
        <EmptyState icon={CircleCheck} title="No changes">
          The saved contract is the committed one.
        </EmptyState>
      )}
    </>
  );
}

function ChangeList({ changes }: { changes: Change[] }): ReactNode {
  const [shown, more] = useFirstItems(
    changes.toSorted((a, b) => a.impact.localeCompare(b.impact)),
    200,
  );
  return (
    <>
      <ul className={styles.list} aria-label="Changes">
        {shown.map(({ impact, subject, side, path, message, location }, index) => (
          <li key={index} className={styles.item}>
            <div className={styles.heading}>
              <PlaceLink name={subject} location={location} />
              <Badge tone={impact === 'breaking' ? 'danger' : 'success'}>
                {impact === 'breaking' ? 'Breaking' : 'Safe'}
              </Badge>
            </div>
            <p>
              {side && <code className={styles.path}>{`${side} ${path}`.trim()}</code>} {message}
            </p>
          </li>
        ))}
      </ul>
      {more && <div className={styles.notice}>{more}</div>}
    </>
  );
}
