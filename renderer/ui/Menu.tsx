import { Check, ChevronRight } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import { DropdownMenu as Primitive } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './Menu.module.css';
import { Shortcut } from './Tooltip.tsx';

interface MenuProps {
  /** A `Button` or an `IconButton`. */
  trigger: ReactElement;
  align?: 'start' | 'end';
  children: ReactNode;
}

export function Menu({ trigger, align = 'start', children }: MenuProps): ReactNode {
  return (
    <Primitive.Root modal={false}>
      <Primitive.Trigger asChild>{trigger}</Primitive.Trigger>
      <Primitive.Portal>
        <Primitive.Content
          className={styles.menu}
          align={align}
          sideOffset={4}
          collisionPadding={8}
        >
          {children}
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}

interface MenuItemProps {
  onSelect: () => void;
  icon?: LucideIcon;
  /** Makes the item one of a set of choices. */
  checked?: boolean;
  detail?: ReactNode;
  shortcut?: string;
  disabled?: boolean;
  children: ReactNode;
}

export function MenuItem({
  icon,
  checked,
  detail,
  shortcut,
  children,
  ...item
}: MenuItemProps): ReactNode {
  const Icon = checked ? Check : icon;
  const choice = checked !== undefined && { role: 'menuitemradio', 'aria-checked': checked };
  return (
    <Primitive.Item className={styles.item} {...choice} {...item}>
      <span className={styles.icon}>{Icon && <Icon />}</span>
      <span className={styles.text}>{children}</span>
      {detail !== undefined && <span className={styles.detail}>{detail}</span>}
      {shortcut && <Shortcut keys={shortcut} />}
    </Primitive.Item>
  );
}

interface SubmenuProps {
  label: string;
  icon?: LucideIcon;
  disabled?: boolean;
  children: ReactNode;
}

export function Submenu({ label, icon: Icon, disabled, children }: SubmenuProps): ReactNode {
  return (
    <Primitive.Sub>
      <Primitive.SubTrigger className={styles.item} disabled={disabled}>
        <span className={styles.icon}>{Icon && <Icon />}</span>
        <span className={styles.text}>{label}</span>
        <ChevronRight />
      </Primitive.SubTrigger>
      <Primitive.Portal>
        <Primitive.SubContent className={styles.menu} sideOffset={6} collisionPadding={8}>
          {children}
        </Primitive.SubContent>
      </Primitive.Portal>
    </Primitive.Sub>
  );
}

export function MenuLabel({ children }: { children: ReactNode }): ReactNode {
  return <Primitive.Label className={styles.label}>{children}</Primitive.Label>;
}

export function MenuSeparator(): ReactNode {
  return <Primitive.Separator className={styles.separator} />;
}
