import type { LucideIcon } from 'lucide-react';
import { useId } from 'react';
import type { ComponentProps, ReactNode } from 'react';
import { classNames } from './class-names.ts';
import styles from './Field.module.css';
import { VisuallyHidden } from 'radix-ui';

export interface FieldProps {
  label: string;
  /** Keeps the label for screen readers alone. */
  hideLabel?: boolean;
  hint?: ReactNode;
  error?: string;
  className?: string;
}

interface ControlProps {
  id: string;
  'aria-invalid': boolean;
  'aria-describedby': string | undefined;
}

/** A label above a control, and a hint or an error below it. */
export function Field({
  label,
  hideLabel,
  hint,
  error,
  className,
  children,
}: FieldProps & { children: (control: ControlProps) => ReactNode }): ReactNode {
  const id = useId();
  const noteId = error || hint ? `${id}-note` : undefined;
  return (
    <div className={classNames(styles.field, className)}>
      <label htmlFor={id} className={hideLabel ? styles.hiddenLabel : styles.label}>
        {hideLabel ? <VisuallyHidden.Root>{label}</VisuallyHidden.Root> : label}
      </label>
      {children({ id, 'aria-invalid': Boolean(error), 'aria-describedby': noteId })}
      {noteId && (
        <p id={noteId} className={error ? styles.error : styles.hint} role={error && 'alert'}>
          {error || hint}
        </p>
      )}
    </div>
  );
}

interface TextProps extends FieldProps {
  /** For code, paths and ids. */
  mono?: boolean;
  onValueChange?: (value: string) => void;
}

export function TextField({
  label,
  hideLabel,
  hint,
  error,
  className,
  mono,
  icon: Icon,
  onValueChange,
  ...input
}: TextProps & { icon?: LucideIcon } & ComponentProps<'input'>): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => (
        <div className={styles.withIcon}>
          {Icon && <Icon />}
          <input
            className={classNames(styles.control, mono && styles.mono)}
            autoComplete="off"
            spellCheck={false}
            onChange={(event) => onValueChange?.(event.target.value)}
            {...control}
            {...input}
          />
        </div>
      )}
    </Field>
  );
}

export function TextArea({
  label,
  hideLabel,
  hint,
  error,
  className,
  mono,
  onValueChange,
  ...textarea
}: TextProps & ComponentProps<'textarea'>): ReactNode {
  return (
    <Field {...{ label, hideLabel, hint, error, className }}>
      {(control) => (
        <textarea
          className={classNames(styles.control, styles.area, mono && styles.mono)}
          rows={3}
          spellCheck={!mono}
          onChange={(event) => onValueChange?.(event.target.value)}
          {...control}
          {...textarea}
        />
      )}
    </Field>
  );
}
