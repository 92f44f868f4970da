import { defaultFilter } from 'cmdk';
import type { ReactNode } from 'react';
import type { OutlineNode } from '../../app/api/editor/outline.ts';
import { useCall } from '../api/hooks.ts';
import { QuickPick } from '../ui/index.ts';
import type { QuickPickItem } from '../ui/QuickPick.tsx';
import { fileNameOf } from './file-name.ts';
import { flatten } from './tree/use-outline.ts';

interface QuickOpenProps {
  outline: OutlineNode[];
  onFile: (path: string) => void;
  onOperation: (node: OutlineNode) => void;
  onClose: () => void;
}

const MAX_SHOWN = 50;

export function QuickOpen({ outline, onFile, onOperation, onClose }: QuickOpenProps): ReactNode {
  const { data: paths = [] } = useCall('editor.files', {});
  const operations = flatten(outline).filter(({ kind }) => kind === 'operation');
  const items: QuickPickItem[] = [
    ...paths.map((path) => ({ id: path, title: fileNameOf(path), run: () => onFile(path) })),
    ...operations.map((node) => ({
      id: node.subject?.name ?? node.id,
      title: node.label,
      run: () => onOperation(node),
    })),
  ];
  const itemsFor = (search: string): QuickPickItem[] =>
    items
      .map((item) => ({ ...item, detail: item.id, score: scoreOf(item, search) }))
      .filter(({ score }) => score > 0)
      .toSorted((a, b) => b.score - a.score)
      .slice(0, MAX_SHOWN);

  return (
    <QuickPick
      label="Go to file or operation"
      placeholder="Type the name of a file or an operation"
      itemsFor={itemsFor}
      onClose={onClose}
    />
  );
}

/** A name may match loosely. A path or a function name must hold the text as typed, and ranks last. */
function scoreOf({ id, title }: QuickPickItem, search: string): number {
  if (search === '') return 1;
  const isInId = id.toLowerCase().includes(search.toLowerCase());
  return defaultFilter(title, search) || (isInId ? Number.MIN_VALUE : 0);
}
