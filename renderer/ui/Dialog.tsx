import { X } from 'lucide-react';
import { Dialog as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { Button } from './Button.tsx';
import { classNames } from './class-names.ts';
import styles from './Dialog.module.css';
import { useReturnFocus } from './use-return-focus.ts';

interface DialogProps {
  title: string;
  description?: ReactNode;
  onClose: () => void;
  /** Enter in a field, or a footer button of `type="submit"`. */
  onSubmit?: () => void;
  footer?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** Open for as long as it is rendered. Its first field takes the focus. */
export function Dialog({
  title,
  description,
  onClose,
  onSubmit,
  footer,
  wide,
  children,
}: DialogProps): ReactNode {
  const returnFocus = useReturnFocus();
  return (
    <Primitive.Root open onOpenChange={onClose}>
      <Primitive.Portal>
        <Primitive.Overlay className={styles.overlay} />
        <Primitive.Content
          className={classNames(styles.dialog, wide && styles.wide)}
          onCloseAutoFocus={returnFocus}
          // A stray click must not throw away what was typed.
          onInteractOutside={(event) => onSubmit && event.preventDefault()}
          {...(!description && { 'aria-describedby': undefined })}
        >
          <form
            className={styles.form}
            onSubmit={(event) => {
              event.preventDefault();
              event.stopPropagation();
              onSubmit?.();
            }}
          >
            <div className={styles.header}>
              <Primitive.Title className={styles.title}>{title}</Primitive.Title>
              {description && (
                <Primitive.Description className={styles.description}>
                  {description}
                </Primitive.Description>
              )}
            </div>
            {children && <div className={styles.body}>{children}</div>}
            {footer && <div className={styles.footer}>{footer}</div>}
          </form>
          <Primitive.Close asChild>
            <Button variant="ghost" icon={X} aria-label="Close" className={styles.close} />
          </Primitive.Close>
        </Primitive.Content>
      </Primitive.Portal>
    </Primitive.Root>
  );
}
