import { Tooltip as Primitive } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import { keyLabelsOf } from './shortcut.ts';
import styles from './Tooltip.module.css';

interface TooltipProps {
  text: ReactNode;
  shortcut?: string;
  children: ReactElement;
}

export function Tooltip({ text, shortcut, children }: TooltipProps): ReactNode {
  return (
    <Primitive.Root>
      <Primitive.Trigger
        asChild
        // Focus that a closing menu or dialog hands back must not raise a tooltip under the pointer.
        onFocus={(event) => event.target.matches(':focus-visible') || event.preventDefault()}
      >
        {children}
      </Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content className={styles.tooltip} sideOffset={6} collisionPadding={8}>
          {text}
          {shortcut && <Shortcut keys={shortcut} />}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

export function Shortcut({ keys }: { keys: string }): ReactNode {
  return (
    <span className={styles.shortcut}>
      {keyLabelsOf(keys).map((label) => (
        <kbd key={label}>{label}</kbd>
      ))}
    </span>
  );
}
