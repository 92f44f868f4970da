import { CircleAlert } from 'lucide-react';
import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { messageOf } from '../../app/user-error.ts';
import { Button } from './Button.tsx';
import { classNames } from './class-names.ts';
import { Spinner } from './Spinner.tsx';
import styles from './States.module.css';

interface EmptyStateProps {
  title: string;
  icon?: LucideIcon;
  actions?: ReactNode;
  /** A sentence on what to do next. */
  children?: ReactNode;
}

export function EmptyState({ title, icon: Icon, actions, children }: EmptyStateProps): ReactNode {
  return (
    <div className={styles.state}>
      {Icon && <Icon className={styles.icon} />}
      <p className={styles.title}>{title}</p>
      {children && <div className={styles.text}>{children}</div>}
      {actions && <div className={styles.actions}>{actions}</div>}
    </div>
  );
}

/** Appears only after a moment, so that a quick answer does not flicker. */
export function LoadingState({ label = 'Loading…' }: { label?: string }): ReactNode {
  return (
    <div className={classNames(styles.state, styles.loading)} role="status" data-loading>
      <Spinner />
      {label}
    </div>
  );
}

interface ErrorStateProps {
  title?: string;
  error: unknown;
  onRetry?: () => unknown;
}

export function ErrorState({
  title = 'This could not be loaded',
  error,
  onRetry,
}: ErrorStateProps): ReactNode {
  return (
    <div className={styles.error} role="alert">
      <EmptyState
        icon={CircleAlert}
        title={title}
        actions={onRetry && <Button onClick={() => onRetry()}>Try again</Button>}
      >
        {messageOf(error)}
      </EmptyState>
    </div>
  );
}
