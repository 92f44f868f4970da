import { ChartBarBig, CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import type { FailureOverview } from '../../app/store/overview.ts';
import type { SessionFilter } from '../../app/store/session.ts';
import { useCall } from '../api/hooks.ts';
import { countOf, EmptyState, ErrorState, LoadingState, PaneBody } from '../ui/index.ts';
import { FailureChart } from './FailureChart.tsx';
import styles from './Overview.module.css';

/** Which operations and arguments fail most among the sessions that the filter finds, and why. */
export function Overview({ filter = {} }: { filter?: SessionFilter }): ReactNode {
  const overview = useCall('session.overview', filter, {
    refreshOn: ['session.changed', 'project.changed'],
    keepPrevious: true,
  });
  if (overview.error) return <ErrorState error={overview.error} onRetry={overview.refetch} />;
  if (!overview.data) return <LoadingState />;
  return <Failures overview={overview.data} filter={filter} />;
}

function Failures({
  overview,
  filter,
}: {
  overview: FailureOverview;
  filter: SessionFilter;
}): ReactNode {
  const { calls, failed } = overview;
  const severity = filter.severity ?? 'error';
  if (calls === 0) {
    return (
      <EmptyState icon={ChartBarBig} title="No calls to chart">
        Import or record conversations, and this shows which operations and arguments fail most.
      </EmptyState>
    );
  }
  if (failed === 0) {
    return (
      <EmptyState icon={CircleCheck} title={`No ${severity}s`}>
        None was found among {countOf(calls, 'call')}.
      </EmptyState>
    );
  }
  const shared = {
    filter: { ...filter, severity },
    scale: overview.operations[0]?.failed ?? failed,
  };
  return (
    <PaneBody padded>
      <div className={styles.overview}>
        <p className={styles.headline}>
          <strong>{failed.toLocaleString('en')}</strong> of {countOf(calls, 'call')}{' '}
          {severity === 'error' ? 'failed' : 'had a warning'}
        </p>
        <FailureChart title="By operation" rows={overview.operations} {...shared} />
        <FailureChart title="By argument" rows={overview.arguments} {...shared} />
      </div>
    </PaneBody>
  );
}
