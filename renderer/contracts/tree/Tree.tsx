import { useEffect, useId, useState } from 'react';
import type { KeyboardEvent, MouseEvent, ReactNode } from 'react';
import type { OutlineNode } from '../../../app/api/editor/outline.ts';
import type { Diagnostic } from '../../../app/contract/diagnostic.ts';
import styles from './Tree.module.css';
import { TreeRow } from './TreeRow.tsx';

interface TreeProps {
  nodes: OutlineNode[];
  /** The node that the preview shows. */
  currentId?: string;
  onOpen: (node: OutlineNode, takesFocus: boolean) => void;
  severityOf: (node: OutlineNode) => Diagnostic['severity'] | undefined;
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

export function Tree({ nodes, currentId, onOpen, severityOf }: TreeProps): ReactNode {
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

  function handleClick({ target, currentTarget }: MouseEvent): void {
    if (!(target instanceof Element)) return;
    const row = rows[[...currentTarget.children].findIndex((child) => child.contains(target))];
    if (!row) return;
    if (target.closest('[data-chevron]')) toggle(row);
    else open(row, true);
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
      onClick={handleClick}
    >
      {rows.map(({ node, level, parent, isOpen }, position) => (
        <TreeRow
          key={`${parent?.node.id} ${node.id}`}
          id={prefix + position}
          {...{ node, level, isOpen }}
          isSelected={position === index}
          severity={severityOf(node)}
        />
      ))}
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
