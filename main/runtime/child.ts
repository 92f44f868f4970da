import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';

export const stopSignals: readonly NodeJS.Signals[] = ['SIGINT', 'SIGTERM', 'SIGHUP'];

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
