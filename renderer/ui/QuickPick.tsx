import { Command as Palette } from 'cmdk';
import { Dialog } from 'radix-ui';
import { useRef, useState } from 'react';
import type { ReactNode } from 'react';
import { classNames } from './class-names.ts';
import dialogStyles from './Dialog.module.css';
import styles from './QuickPick.module.css';
import { useReturnFocus } from './use-return-focus.ts';

export interface QuickPickItem {
  id: string;
  title: string;
  detail?: ReactNode;
  /** Runs once the dialog has closed, so that it may move the focus. */
  run: () => unknown;
}

interface QuickPickProps {
  label: string;
  placeholder: string;
  /** The best match first. */
  itemsFor: (search: string) => QuickPickItem[];
  onClose: () => void;
}

/** A dialog for choosing by typing. Open for as long as it is rendered. */
export function QuickPick({ label, placeholder, itemsFor, onClose }: QuickPickProps): ReactNode {
  const [search, setSearch] = useState('');
  const returnFocus = useReturnFocus();
  const chosen = useRef<QuickPickItem>(null);
  const items = itemsFor(search.trim());

  function choose(item: QuickPickItem): void {
    chosen.current = item;
    onClose();
  }

  function finish(event: Event): void {
    returnFocus(event);
    chosen.current?.run();
  }

  return (
    <Dialog.Root open onOpenChange={onClose}>
      <Dialog.Portal>
        <Dialog.Overlay className={dialogStyles.overlay} />
        <Dialog.Content
          className={classNames(dialogStyles.dialog, styles.palette)}
          aria-label={label}
          aria-describedby={undefined}
          onCloseAutoFocus={finish}
        >
          <Palette label={placeholder} shouldFilter={false} vimBindings={false} loop>
            <Palette.Input
              className={styles.input}
              placeholder={placeholder}
              value={search}
              onValueChange={setSearch}
            />
            {items.length === 0 && <p className={styles.empty}>Nothing matches.</p>}
            <Palette.List className={styles.list} label="Matches" hidden={items.length === 0}>
              {items.map((item) => (
                <Palette.Item
                  key={item.id}
                  value={item.id}
                  className={styles.item}
                  onSelect={() => choose(item)}
                >
                  {item.title}
                  <span className={styles.detail}>{item.detail}</span>
                </Palette.Item>
              ))}
            </Palette.List>
          </Palette>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
