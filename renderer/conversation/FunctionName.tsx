import type { ReactNode } from 'react';
import styles from './FunctionName.module.css';
import { preview, splitFunctionName } from './wording.ts';

/** The operation stands out, and its tool class gives way first when there is no room. */
export function FunctionName({ name }: { name: string }): ReactNode {
  const { prefix, operation } = splitFunctionName(preview(name));
  return (
    <code className={styles.name}>
      {prefix && <span className={styles.prefix}>{prefix}</span>}
      <span className={styles.operation}>{operation || '(no name)'}</span>
    </code>
  );
}
