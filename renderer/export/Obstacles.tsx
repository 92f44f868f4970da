import type { ReactNode } from 'react';
import type { Diagnostic } from '../../app/contract/diagnostic.ts';
import type { Exported, ExportOutcome } from '../../app/export/export-project.ts';
import type { Note } from '../../app/export/notes.ts';
import { countOf, Notice } from '../ui/index.ts';
import styles from './Export.module.css';
import { Notes } from './Notes.tsx';

/** Why nothing is exported. */
export function Obstacles({ outcome }: { outcome: Exclude<ExportOutcome, Exported> }): ReactNode {
  const isRefused = outcome.status === 'refused';
  return (
    <>
      <div className={styles.notice} role="alert">
        <Notice tone="danger">
          Nothing is exported, because{' '}
          {isRefused
            ? 'this target would refuse it'
            : `the project has ${countOf(outcome.errors.length, 'error')}`}
          .
        </Notice>
      </div>
      <Notes label="Errors" notes={isRefused ? outcome.refusals : notesOf(outcome.errors)} />
    </>
  );
}

function notesOf(errors: Diagnostic[]): Note[] {
  return [...new Set(errors.map(({ message }) => message))].map((message) => ({
    message,
    places: errors
      .filter((error) => error.message === message)
      .map((location) => ({
        name: `${location.file}:${location.line}:${location.column}`,
        location,
      })),
  }));
}
