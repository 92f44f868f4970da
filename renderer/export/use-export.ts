import type { CallOutput } from '../../app/api/table.ts';
import type { ExportOutcome } from '../../app/export/export-project.ts';
import { useAction, useCall, useEvent } from '../api/hooks.ts';

export type TargetEntry = CallOutput<'export.targets'>[number];

export interface ExportState {
  outcome?: ExportOutcome;
  error: Error | null;
  /** The target is built only on request, and there has been none since the files changed. */
  awaitsRequest: boolean;
  build: () => void;
}

/** Hashing for the manifest runs the repository's git filters, which are programs, so it never starts by itself. */
export function useExport(target: TargetEntry['id']): ExportState {
  const isManifest = target === 'confiqure';
  const automatic = useCall('export.build', isManifest ? undefined : { target }, {
    refreshOn: ['project.changed'],
  });
  const requested = useAction('export.build');
  useEvent('project.changed', () => requested.reset());
  return isManifest
    ? {
        outcome: requested.data,
        error: requested.error,
        awaitsRequest: requested.isIdle,
        build: () => requested.mutate({ target }),
      }
    : {
        outcome: automatic.data,
        error: automatic.error,
        awaitsRequest: false,
        build: () => void automatic.refetch(),
      };
}
