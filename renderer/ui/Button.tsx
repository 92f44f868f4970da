import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Button.module.css';
import { classNames } from './class-names.ts';
import { Spinner } from './Spinner.tsx';
import { Tooltip } from './Tooltip.tsx';

export interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'default' | 'primary' | 'ghost' | 'danger' | 'link';
  size?: 'normal' | 'small';
  icon?: LucideIcon;
  /** Shows a spinner and takes no clicks. Unlike `disabled`, it keeps the focus. */
  busy?: boolean;
}

export function Button({
  variant = 'default',
  size = 'normal',
  icon: Icon,
  busy = false,
  onClick,
  className,
  children,
  ...rest
}: ButtonProps): ReactNode {
  return (
    <button
      type="button"
      className={classNames(styles.button, styles[variant], styles[size], className)}
      aria-disabled={busy || undefined}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon />}
      {children}
    </button>
  );
}

export interface IconButtonProps extends Omit<ButtonProps, 'children'> {
  icon: LucideIcon;
  /** The tooltip, and the name for screen readers. */
  label: string;
  shortcut?: string;
}

export function IconButton({ label, shortcut, className, ...rest }: IconButtonProps): ReactNode {
  return (
    <Tooltip text={label} shortcut={shortcut}>
      <Button
        variant="ghost"
        aria-label={label}
        className={classNames(styles.square, className)}
        {...rest}
      />
    </Tooltip>
  );
}
