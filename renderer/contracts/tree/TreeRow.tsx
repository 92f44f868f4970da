import {
  Braces,
  ChevronDown,
  ChevronRight,
  Database,
  FileJson,
  SquareFunction,
  Wrench,
} from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { memo } from 'react';
import type { NamedExoticComponent, ReactNode } from 'react';
import type { OutlineNode } from '../../../app/api/editor/outline.ts';
import type { Diagnostic } from '../../../app/contract/diagnostic.ts';
import { SEVERITY_TONES, StatusIcon } from '../../ui/index.ts';
import styles from './Tree.module.css';

export const NODE_ICONS: Record<Exclude<OutlineNode['kind'], 'group'>, LucideIcon> = {
  toolClass: Wrench,
  toolList: FileJson,
  operation: SquareFunction,
  object: Database,
  type: Braces,
};

interface TreeRowProps {
  id: string;
  node: OutlineNode;
  level: number;
  /** Undefined for a leaf. */
  isOpen: boolean | undefined;
  isSelected: boolean;
  severity: Diagnostic['severity'] | undefined;
}

/** The tree handles the clicks, so that a keystroke in the editor draws only the rows that it changes. */
export const TreeRow: NamedExoticComponent<TreeRowProps> = memo(function TreeRow({
  id,
  node,
  level,
  isOpen,
  isSelected,
  severity,
}: TreeRowProps): ReactNode {
  const Icon = node.kind !== 'group' && NODE_ICONS[node.kind];
  const Chevron = isOpen ? ChevronDown : ChevronRight;
  return (
    <div
      id={id}
      role="treeitem"
      aria-level={level}
      aria-expanded={isOpen}
      aria-selected={isSelected}
      className={styles.row}
      data-kind={node.kind}
      style={{ paddingLeft: level * 10 - 4 }}
    >
      <Chevron className={styles.chevron} data-chevron />
      {Icon && <Icon />}
      <span className={styles.label} title={node.label}>
        {node.label}
      </span>
      <span className={styles.detail}>
        {isOpen === false ? node.children?.length : node.detail}
      </span>
      {severity && <StatusIcon tone={SEVERITY_TONES[severity]} label={`has ${severity}s`} />}
    </div>
  );
});
