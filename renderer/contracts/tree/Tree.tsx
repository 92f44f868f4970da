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
import { useEffect, useId, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import type { OutlineNode } from '../../../app/api/editor/outline.ts';
import styles from './Tree.module.css';

export const NODE_ICONS: Record<Exclude<OutlineNode['kind'], 'group'>, LucideIcon> = {
  toolClass: Wrench,
  toolList: FileJson,
  operation: SquareFunction,
  object: Database,
  type: Braces,
};

interface TreeProps {
  nodes: OutlineNode[];
  /** The node that the preview shows. */
  currentId?: string;
  onOpen: (node: OutlineNode, takesFocus: boolean) => void;
  renderMark: (node: OutlineNode) => ReactNode;
}

interface Row {
  node: OutlineNode;
  level: number;
  parent?: Row;
  /** Undefined for a leaf. */
  isOpen?: boolean;
}

/** In a longer list, all but the first start folded. */
const MAX_UNFOLDED = 30;

export function Tree({ nodes, currentId, onOpen, renderMark }: TreeProps): ReactNode {
  const prefix = useId();
  const [toggled, setToggled] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [moved, setMoved] = useState<{ id: string; from?: string }>();
  const rows = rowsOf(nodes, toggled);
  const activeId = moved && moved.from === currentId ? moved.id : currentId;
  const index = rows.findIndex(({ node }) => node.id === activeId);

  useEffect(() => {
    document.getElementById(prefix + index)?.scrollIntoView({ block: 'nearest' });
  }, [prefix, index]);

  const moveTo = (row?: Row): void => row && setMoved({ id: row.node.id, from: currentId });
  const toggle = ({ node, isOpen }: Row): void =>
    setToggled(new Map(toggled).set(node.id, !isOpen));
  function open(row: Row, takesFocus: boolean): void {
    moveTo(row);
    if (row.node.kind === 'group') toggle(row);
    else onOpen(row.node, takesFocus);
  }

  function handleKey(event: KeyboardEvent): void {
    const row = rows[index];
    const actions: Record<string, () => void> = {
      ArrowDown: () => moveTo(rows[index + 1]),
      ArrowUp: () => moveTo(rows[index - 1]),
      Home: () => moveTo(rows[0]),
      End: () => moveTo(rows.at(-1)),
      ArrowRight: () => (row?.isOpen === false ? toggle(row) : moveTo(rows[index + 1])),
      ArrowLeft: () => (row?.isOpen ? toggle(row) : moveTo(row?.parent)),
      Enter: () => row && open(row, true),
      ' ': () => row && open(row, false),
    };
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]?.();
  }

  return (
    <div
      role="tree"
      aria-label="Declarations"
      aria-activedescendant={index === -1 ? undefined : prefix + index}
      tabIndex={0}
      className={styles.tree}
      onKeyDown={handleKey}
    >
      {rows.map((row, position) => {
        const { node, level, isOpen } = row;
        const Icon = node.kind !== 'group' && NODE_ICONS[node.kind];
        const Chevron = isOpen ? ChevronDown : ChevronRight;
        return (
          // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the tree holds the focus
          <div
            key={`${row.parent?.node.id} ${node.id}`}
            id={prefix + position}
            role="treeitem"
            aria-level={level}
            aria-expanded={isOpen}
            aria-selected={position === index}
            className={styles.row}
            data-kind={node.kind}
            style={{ paddingLeft: level * 10 - 4 }}
            onClick={() => open(row, true)}
          >
            <Chevron
              className={styles.chevron}
              onClick={(event) => {
                event.stopPropagation();
                toggle(row);
              }}
            />
            {Icon && <Icon />}
            <span className={styles.label} title={node.label}>
              {node.label}
            </span>
            <span className={styles.detail}>
              {isOpen === false ? node.children?.length : node.detail}
            </span>
            {renderMark(node)}
          </div>
        );
      })}
    </div>
  );
}

function rowsOf(nodes: OutlineNode[], toggled: ReadonlyMap<string, boolean>, parent?: Row): Row[] {
  return nodes.flatMap((node) => {
    const { id, children = [] } = node;
    const isFew = (parent ? nodes : children).length <= MAX_UNFOLDED;
    const startsOpen = isFew || node === nodes[0];
    const isOpen = children.length > 0 ? (toggled.get(id) ?? startsOpen) : undefined;
    const row = { node, level: (parent?.level ?? 0) + 1, parent, isOpen };
    return [row, ...(isOpen ? rowsOf(children, toggled, row) : [])];
  });
}
