import type { ReactNode } from 'react';
import { CopyButton } from '../ui/index.ts';
import styles from './Profile.module.css';

export function CodeToCopy({ text, label }: { text: string; label: string }): ReactNode {
  return (
    <div className={styles.code}>
      <pre>{text}</pre>
      <CopyButton text={text} label={label} />
    </div>
  );
}
