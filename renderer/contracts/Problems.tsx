import { CircleCheck, Lightbulb } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Diagnostic } from '../../app/contract/diagnostic.ts';
import { EmptyState, SEVERITY_TONES, StatusIcon, VirtualList } from '../ui/index.ts';
import styles from './Contracts.module.css';
import { fileNameOf } from './file-name.ts';

interface ProblemsProps {
  problems: Diagnostic[];
  onShow: (problem: Diagnostic, takesFocus: boolean) => void;
}

export function Problems({ problems, onShow }: ProblemsProps): ReactNode {
  const [selected, setSelected] = useState(-1);
  if (problems.length === 0) return <EmptyState icon={CircleCheck} title="No problems" />;

  const sorted = problems.toSorted((a, b) => a.severity.localeCompare(b.severity));
  function show(index: number, takesFocus: boolean): void {
    setSelected(index);
    if (sorted[index]) onShow(sorted[index], takesFocus);
  }
  return (
    <VirtualList
      label="Problems"
      count={sorted.length}
      rowHeight={26}
      selectedIndex={selected < sorted.length ? selected : -1}
      onSelect={(index) => show(index, false)}
      onActivate={(index) => show(index, true)}
      renderRow={(index) => sorted[index] && <Problem {...sorted[index]} />}
    />
  );
}

function Problem({ severity, message, file, line, fixes = [] }: Diagnostic): ReactNode {
  return (
    <>
      <StatusIcon tone={SEVERITY_TONES[severity]} label={severity} />
      <span className={styles.message} title={message}>
        {message}
      </span>
      {fixes.length > 0 && <StatusIcon tone="accent" icon={Lightbulb} label="has a quick fix" />}
      <span className={styles.place} title={file}>
        {fileNameOf(file)}:{line}
      </span>
    </>
  );
}
