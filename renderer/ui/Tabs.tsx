import { Tabs as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { Badge } from './Badge.tsx';
import type { Tone } from './Badge.tsx';
import styles from './Tabs.module.css';

export interface Tab<Id extends string> {
  id: Id;
  label: string;
  /** Shown unless it is zero. */
  count?: number;
  tone?: Tone;
  /** Its content is a form or a list, so the panel needs no Tab stop of its own. */
  hasControls?: boolean;
  content: ReactNode;
}

interface TabsProps<Id extends string> {
  label: string;
  tabs: readonly Tab<Id>[];
  /** Without it the tabs keep their own state, and start on the first. */
  value?: Id;
  onValueChange?: (id: Id) => void;
  /** At the right end of the tab strip. */
  actions?: ReactNode;
}

/** Fills its parent; the chosen tab's content scrolls. */
export function Tabs<Id extends string>({
  label,
  tabs,
  value,
  onValueChange,
  actions,
}: TabsProps<Id>): ReactNode {
  return (
    <Primitive.Root
      className={styles.tabs}
      value={value}
      defaultValue={tabs[0]?.id}
      onValueChange={(id) => onValueChange?.(id as Id)}
    >
      <div className={styles.strip}>
        <Primitive.List className={styles.list} aria-label={label}>
          {tabs.map(({ id, label: title, count = 0, tone }) => (
            <Primitive.Trigger key={id} value={id} className={styles.tab}>
              {title}
              {count > 0 && <Badge tone={tone}>{count.toLocaleString('en')}</Badge>}
            </Primitive.Trigger>
          ))}
        </Primitive.List>
        {actions}
      </div>
      {tabs.map(({ id, hasControls, content }) => (
        <Primitive.Content
          key={id}
          value={id}
          className={styles.content}
          tabIndex={hasControls ? -1 : 0}
        >
          {content}
        </Primitive.Content>
      ))}
    </Primitive.Root>
  );
}
