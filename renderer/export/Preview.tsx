import { Download, FileCheck, RefreshCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCall } from '../api/hooks.ts';
import { saveTextFile } from '../api/shell.ts';
import { useCommand } from '../shell/command.ts';
import {
  Button,
  CopyButton,
  countOf,
  EmptyState,
  ErrorState,
  IconButton,
  JsonView,
  LoadingState,
  Notice,
  Pane,
  PaneBody,
  PaneHeader,
  toast,
  toastError,
} from '../ui/index.ts';
import styles from './Export.module.css';
import { Obstacles } from './Obstacles.tsx';
import type { ExportState, TargetEntry } from './use-export.ts';

const PREVIEW_LINES = 1000;

interface PreviewProps {
  target: TargetEntry;
  state: ExportState;
}

export function Preview({ target, state }: PreviewProps): ReactNode {
  const text = state.outcome?.status === 'exported' ? state.outcome.text : undefined;
  const save = (): Promise<unknown> => saveTextFile(target.fileName, text ?? '').catch(toastError);
  useCommand('export.save', save, text !== undefined);
  useCommand(
    'export.copy',
    () => navigator.clipboard.writeText(text ?? '').then(() => toast('Copied the export.')),
    text !== undefined,
  );

  return (
    <Pane label="Preview">
      <PaneHeader title={target.title} detail={target.fileName}>
        {target.id === 'confiqure' && state.outcome && (
          <IconButton size="small" icon={RefreshCw} label="Build again" onClick={state.build} />
        )}
        {text !== undefined && <CopyButton text={text} label="Copy the export" />}
        <Button
          size="small"
          icon={Download}
          disabled={text === undefined}
          onClick={() => void save()}
        >
          Save…
        </Button>
      </PaneHeader>
      <UnsavedNotice />
      <PaneBody key={target.id}>
        <Content state={state} />
      </PaneBody>
      <p className={styles.command}>
        From a terminal:{' '}
        <code>
          toolclass export --target {target.id}
          {target.id === 'confiqure' && ' --out build/push'}
        </code>
      </p>
    </Pane>
  );
}

function UnsavedNotice(): ReactNode {
  const { data: paths = [] } = useCall(
    'export.unsavedPaths',
    {},
    { refreshOn: ['project.changed', 'project.edited'] },
  );
  if (paths.length === 0) return null;
  return (
    <div className={styles.notice}>
      <Notice tone="warning">
        This screen shows the saved files. It leaves out unsaved edits in{' '}
        {countOf(paths.length, 'file')}.
      </Notice>
    </div>
  );
}

function Content({
  state: { outcome, error, awaitsRequest, build },
}: Pick<PreviewProps, 'state'>): ReactNode {
  if (error) return <ErrorState title="This could not be exported" error={error} onRetry={build} />;
  if (awaitsRequest) {
    return (
      <EmptyState
        icon={FileCheck}
        title="The manifest is built on request"
        actions={
          <Button variant="primary" onClick={build}>
            Build the manifest
          </Button>
        }
      >
        Its hashes come from git, which runs any filter programs that this repository sets up.
      </EmptyState>
    );
  }
  if (!outcome) return <LoadingState />;
  if (outcome.status !== 'exported') return <Obstacles outcome={outcome} />;
  return <JsonView className={styles.text} text={outcome.text} maxLines={PREVIEW_LINES} />;
}
