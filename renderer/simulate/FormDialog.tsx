import type { ReactNode } from 'react';
import { Button, Dialog, Notice, Spacer } from '../ui/index.ts';

interface FormDialogProps {
  title: string;
  description?: ReactNode;
  submitLabel: string;
  /** The state of the call that submitting makes. */
  action: { isPending: boolean; error: Error | null };
  onSubmit: () => void;
  onClose: () => void;
  wide?: boolean;
  children: ReactNode;
}

/** A dialog that makes one call, and stays open with what was typed if that fails. */
export function FormDialog({
  submitLabel,
  action,
  children,
  ...dialog
}: FormDialogProps): ReactNode {
  const footer = (
    <>
      <Spacer />
      <Button onClick={dialog.onClose}>Cancel</Button>
      <Button type="submit" variant="primary" busy={action.isPending}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog {...dialog} footer={footer}>
      {children}
      {action.error && (
        <div role="alert">
          <Notice tone="danger">{action.error.message}</Notice>
        </div>
      )}
    </Dialog>
  );
}
