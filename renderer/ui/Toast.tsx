import { X } from 'lucide-react';
import { Toast as Primitive } from 'radix-ui';
import type { ReactNode } from 'react';
import { create } from 'zustand';
import { messageOf } from '../../app/user-error.ts';
import { StatusIcon } from './Badge.tsx';
import type { Tone } from './Badge.tsx';
import { Button } from './Button.tsx';
import styles from './Toast.module.css';

interface ToastOptions {
  tone?: Tone;
  action?: { label: string; run: () => void };
}

const BRIEF_MS = 4000;
const LONG_MS = 12_000;

const useToasts = create<{ toasts: (ToastOptions & { id: number; message: string })[] }>(() => ({
  toasts: [],
}));
let lastId = 0;

export function toast(message: string, options: ToastOptions = {}): void {
  useToasts.setState(({ toasts }) => ({
    toasts: [
      ...toasts.filter((shown) => shown.action || shown.message !== message),
      { id: ++lastId, message, ...options },
    ],
  }));
}

export function toastError(error: unknown): void {
  toast(messageOf(error), { tone: 'danger' });
}

function dismiss(id: number): void {
  useToasts.setState(({ toasts }) => ({ toasts: toasts.filter((shown) => shown.id !== id) }));
}

export function Toasts(): ReactNode {
  const { toasts } = useToasts();
  return (
    // The default key, F8, steps through faults.
    <Primitive.Provider>
      {toasts.map(({ id, message, tone = 'neutral', action }) => (
        <Primitive.Root
          key={id}
          className={styles.toast}
          duration={action || tone === 'danger' ? LONG_MS : BRIEF_MS}
          onOpenChange={() => dismiss(id)}
        >
          <StatusIcon tone={tone} />
          <Primitive.Description className={styles.message}>{message}</Primitive.Description>
          {action && (
            <Primitive.Action asChild altText={action.label} onClick={action.run}>
              <Button size="small">{action.label}</Button>
            </Primitive.Action>
          )}
          <Primitive.Close asChild>
            <Button variant="ghost" size="small" icon={X} aria-label="Dismiss" />
          </Primitive.Close>
        </Primitive.Root>
      ))}
      <Primitive.Viewport className={styles.viewport} hotkey={['F9']} data-toasts />
    </Primitive.Provider>
  );
}
