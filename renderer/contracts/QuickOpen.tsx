import { Command as Palette, defaultFilter } from 'cmdk';
import { Dialog } from 'radix-ui';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { OutlineNode } from '../../app/api/editor/outline.ts';
import { useCall } from '../api/hooks.ts';
import paletteStyles from '../shell/CommandPalette.module.css';
import dialogStyles from '../ui/Dialog.module.css';
import { classNames } from '../ui/index.ts';
import { useReturnFocus } from '../ui/use-return-focus.ts';
import styles from './Contracts.module.css';
import { fileNameOf } from './file-name.ts';
import { flatten } from './tree/use-outline.ts';

interface QuickOpenProps {
  outline: OutlineNode[];
  onChoose: (choice: OutlineNode | string) => void;
  onClose: () => void;
}

const MAX_SHOWN = 50;

export function QuickOpen({ outline, onChoose, onClose }: QuickOpenProps): ReactNode {
  const [search, setSearch] = useState('');
  const { data: paths = [] } = useCall('editor.files', {});
  const returnFocus = useReturnFocus();
  const chosen = useRef<OutlineNode | string>(null);

  const operations = flatten(outline).filter(({ kind }) => kind === 'operation');
  const matches = [
    ...paths.map((path) => ({ name: fileNameOf(path), place: path, choice: path })),
    ...operations.map((node) => ({
      name: node.label,
      place: node.subject?.name ?? '',
      choice: node,
    })),
  ]
    .map((item) => ({ ...item, score: scoreOf(item, search.trim()) }))
    .filter(({ score }) => score > 0)
    .toSorted((a, b) => b.score - a.score)
    .slice(0, MAX_SHOWN);

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={dialogStyles.overlay} />
        <Dialog.Content
          className={classNames(dialogStyles.dialog, paletteStyles.palette)}
          aria-label="Go to file or operation"
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => {
            returnFocus(event);
            if (chosen.current) onChoose(chosen.current);
          }}
        >
          <Palette label="Name" shouldFilter={false} vimBindings={false} loop>
            <Palette.Input
              className={paletteStyles.input}
              placeholder="Type the name of a file or an operation"
              value={search}
              onValueChange={setSearch}
            />
            {matches.length === 0 && <p className={paletteStyles.empty}>Nothing matches.</p>}
            <Palette.List
              className={paletteStyles.list}
              label="Matches"
              hidden={matches.length === 0}
            >
              {matches.map(({ name, place, choice }) => (
                <Palette.Item
                  key={place}
                  value={place}
                  className={classNames(paletteStyles.item, styles.match)}
                  onSelect={() => {
                    chosen.current = choice;
                    onClose();
                  }}
                >
                  {name}
                  <span className={styles.place}>{place}</span>
                </Palette.Item>
              ))}
            </Palette.List>
          </Palette>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

/** A name may match loosely; a path only where it holds the text as typed. */
function scoreOf({ name, place }: { name: string; place: string }, search: string): number {
  if (search === '') return 1;
  return (
    defaultFilter(name, search) || (place.toLowerCase().includes(search.toLowerCase()) ? 0.01 : 0)
  );
}
