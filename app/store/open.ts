import { isReached, reachOf } from '../engine/impact.ts';
import { judge, readRun } from './conversations.ts';
import type { JudgedRun } from './conversations.ts';
import type { Database } from './database.ts';
import { readContract } from './documents.ts';
import type { SessionSummary } from './session.ts';
import { findSummary } from './summaries.ts';

export interface OpenedSession extends JudgedRun {
  session: SessionSummary;
  /** Something that its calls depend on has changed since it first ran. */
  contractChanged: boolean;
}

/** Judged by the latest contract of its project that the store knows, or by the one it first ran against. */
export function openSession(
  store: Database,
  id: number,
  which: 'current' | 'original' = 'current',
  length?: number,
): OpenedSession | undefined {
  return store.read(() => {
    const session = findSummary(store, id);
    if (!session) return undefined;
    const run = readRun(store, id, length);
    const current = readContract(store, run.contract);
    const first = readContract(store, run.firstContract);
    const judged = judge(run, current);
    return {
      session,
      ...(which === 'current' ? judged : judge({ ...run, ...judged }, first)),
      contractChanged: isReached(run.conversation, reachOf(first, current)),
    };
  });
}
