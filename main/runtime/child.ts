import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

const stopSignals: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

/** Resolves when the process is asked to stop, which it must then do by itself. */
export function stopSignal(): Promise<unknown> {
  return new Promise((resolve) => {
    for (const signal of stopSignals) process.on(signal, resolve);
  });
}

/** Waits for a child that does this process's work, and passes on any request to stop. */
export async function follow(child: ChildProcess): Promise<void> {
  const forward = (signal: NodeJS.Signals): boolean => child.kill(signal);
  for (const signal of stopSignals) process.on(signal, forward);
  try {
    await once(child, 'close');
  } finally {
    for (const signal of stopSignals) process.off(signal, forward);
  }
}
