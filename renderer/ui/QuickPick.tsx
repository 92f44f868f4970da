import { Dialog } from 'radix-ui';
import { useEffect, useId, useRef, useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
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
  const listId = useId();
  const [activeId, setActiveId] = useState<string>();
  const index = Math.max(
    0,
    items.findIndex(({ id }) => id === activeId),
  );
  const active = items[index];

  useEffect(() => {
    document.getElementById(listId + index)?.scrollIntoView({ block: 'nearest' });
  }, [listId, index]);

  function choose(item: QuickPickItem): void {
    chosen.current = item;
    onClose();
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing || !active) return;
    if (event.key === 'Enter') choose(active);
    else if (event.key === 'ArrowDown') setActiveId(items[(index + 1) % items.length]?.id);
    else if (event.key === 'ArrowUp') setActiveId(items.at(index - 1)?.id);
    else return;
    event.preventDefault();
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
          <input
            className={styles.input}
            role="combobox"
            aria-label={placeholder}
            aria-autocomplete="list"
            aria-controls={listId}
            aria-expanded={active !== undefined}
            aria-activedescendant={active && listId + index}
            autoComplete="off"
            spellCheck={false}
            placeholder={placeholder}
            value={search}
            onChange={({ target }) => {
              setSearch(target.value);
              setActiveId(undefined);
            }}
            onKeyDown={handleKey}
          />
          {!active && <p className={styles.empty}>Nothing matches.</p>}
          <div
            id={listId}
            className={styles.list}
            role="listbox"
            aria-label="Matches"
            tabIndex={-1}
            hidden={!active}
            onMouseDown={(event) => event.preventDefault()}
          >
            {items.map((item, position) => (
              // oxlint-disable-next-line jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the field holds the focus
              <div
                key={item.id}
                id={listId + position}
                className={styles.item}
                role="option"
                aria-selected={item === active}
                onPointerMove={() => setActiveId(item.id)}
                onClick={() => choose(item)}
              >
                {item.title}
                <span className={styles.detail}>{item.detail}</span>
              </div>
            ))}
          </div>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
