import type { ReactNode } from 'react';
import type { OperationPreview } from '../../app/api/editor/preview.ts';
import { findTool } from '../../app/profile/table.ts';
import { Section } from '../ui/index.ts';
import styles from './Profile.module.css';

/** In the preview of one of Configure's tools. */
export function ToolFacts({ name, arguments: rows }: OperationPreview): ReactNode {
  const hasOutlook = rows.some(({ pointer }) => pointer === '/provider');
  const tool = findTool(name, hasOutlook);
  if (!tool) return null;
  return (
    <Section title="The real SDK">
      <p className={styles.line}>
        <code>
          {tool.method} {tool.path}
        </code>
      </p>
      <p className={styles.note}>Metering class: {tool.metering}.</p>
    </Section>
  );
}
