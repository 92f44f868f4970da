import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './Pane.module.css';

interface PaneProps extends ComponentProps<'section'> {
  label: string;
  /** The darker surface of a side bar. */
  sunken?: boolean;
}

/** A named column that fills its parent: a header, perhaps a toolbar, and a body. */
export function Pane({ label, sunken, className, ...rest }: PaneProps): ReactNode {
  return (
    <section
      aria-label={label}
      className={classNames(styles.pane, sunken && styles.sunken, className)}
      {...rest}
    />
  );
}

interface PaneHeaderProps {
  title: ReactNode;
  /** Beside the title: a count or a badge. */
  detail?: ReactNode;
  /** Actions, at the right end. */
  children?: ReactNode;
}

export function PaneHeader({ title, detail, children }: PaneHeaderProps): ReactNode {
  return (
    <div className={styles.header}>
      <h2 className={styles.title}>{title}</h2>
      <div className={styles.detail}>{detail}</div>
      {children}
    </div>
  );
}

/** The part of a pane that scrolls. */
export function PaneBody({
  padded,
  className,
  ...rest
}: { padded?: boolean } & ComponentProps<'div'>): ReactNode {
  return (
    <div
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- it must scroll by keyboard
      tabIndex={0}
      className={classNames(styles.body, padded && styles.padded, className)}
      {...rest}
    />
  );
}

export function Toolbar({ className, ...rest }: ComponentProps<'div'>): ReactNode {
  return <div className={classNames(styles.toolbar, className)} {...rest} />;
}

/** Pushes what follows it to the far end of a toolbar or a footer. */
export function Spacer(): ReactNode {
  return <span className={styles.spacer} />;
}

/** A titled block within a pane's body. */
export function Section({
  title,
  detail,
  actions,
  children,
}: PaneHeaderProps & { actions?: ReactNode }): ReactNode {
  return (
    <div className={styles.section}>
      <div className={styles.sectionHeader}>
        <h3 className={styles.sectionTitle}>{title}</h3>
        <div className={styles.detail}>{detail}</div>
        {actions}
      </div>
      {children}
    </div>
  );
}
