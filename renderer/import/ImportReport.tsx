import type { ReactNode } from 'react';
import type { ImportSummary } from '../../app/api/import/job.ts';
import { Button, countOf, Dialog, StatusIcon } from '../ui/index.ts';
import { describeOutcome, useImport } from './import-files.ts';
import type { RunningImport } from './import-files.ts';
import styles from './Import.module.css';

/** The progress of an import, and afterwards its problems. */
export function ImportReport(): ReactNode {
  const { running, troubled } = useImport();
  if (running) return <Progress {...running} />;
  return troubled && <Problems summary={troubled} />;
}

function Progress({
  file,
  sentBytes,
  totalBytes,
  conversations,
  cancel,
}: RunningImport): ReactNode {
  return (
    <section className={styles.progress} aria-label="Import">
      <div className={styles.progressText}>
        <span className={styles.file}>Importing {file}</span>
        <span className={styles.count}>{countOf(conversations, 'conversation')}</span>
        <progress aria-label="Import progress" value={sentBytes} max={totalBytes} />
      </div>
      <Button size="small" onClick={cancel}>
        Cancel
      </Button>
    </section>
  );
}

function Problems({ summary }: { summary: ImportSummary }): ReactNode {
  const { problems, problemCount } = summary;
  const close = (): void => useImport.setState({ troubled: undefined });
  return (
    <Dialog
      wide
      title={`The import met ${countOf(problemCount, 'problem')}`}
      description={describeOutcome(summary)}
      onClose={close}
      footer={
        <Button variant="primary" onClick={close}>
          Done
        </Button>
      }
    >
      <ul className={styles.problems}>
        {problems.map(({ file, line, cause }, index) => (
          <li key={index}>
            <StatusIcon tone="danger" />
            <div>
              <code>{line === undefined ? file : `${file}:${line}`}</code>
              <p>{cause}</p>
            </div>
          </li>
        ))}
      </ul>
      {problemCount > problems.length && (
        <p className={styles.count}>
          And {problemCount - problems.length} more, which <code>toolclass replay</code> lists.
        </p>
      )}
    </Dialog>
  );
}
