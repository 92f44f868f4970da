import { setImmediate } from 'node:timers/promises';
import type { Contract } from '../contract/contract.ts';
import { compareOutcomes, outcomesOf, reachOf } from '../engine/impact.ts';
import type { CallChange } from '../engine/impact.ts';
import { judge, readRun } from './conversations.ts';
import type { Database } from './database.ts';
import { IS_REACHED, isStale, reachParameter, readOutcomes } from './verdicts.ts';

export interface StoredCallChange extends CallChange {
  session: number;
  title: string;
}

export interface Impact {
  /** How many stored calls were judged again. */
  rerun: number;
  counts: Record<CallChange['effect'], number>;
  /** Broken calls first, then newest first. Cut short when there are very many. */
  changes: StoredCallChange[];
}

export interface ContractEdit {
  project: string;
  /** The contract that the project's sessions follow. */
  saved: Contract;
  edited: Contract;
}

const MAX_CHANGES = 1000;
const SLICE_MS = 20;

/** Re-runs the sessions that an edit can reach, and lets other work in between. Stores nothing. */
export async function measureImpact(
  store: Database,
  edit: ContractEdit,
  signal: AbortSignal,
): Promise<Impact> {
  const found: Record<CallChange['effect'], (CallChange & { session: number })[]> = {
    breaks: [],
    alters: [],
    mends: [],
  };
  const counts = { breaks: 0, alters: 0, mends: 0 };
  let rerun = 0;
  await inSlices(store, reachedSessions(store, edit), signal, (session) => {
    const { calls, changes } = compareSession(store, session, edit);
    rerun += calls;
    for (const change of changes) {
      if (counts[change.effect]++ < MAX_CHANGES) found[change.effect].push({ ...change, session });
    }
  });
  const changes = Object.values(found).flat().slice(0, MAX_CHANGES);
  return {
    rerun,
    counts,
    changes: store.read(() => changes.map((change) => titled(store, change))),
  };
}

/** Each slice is one transaction. */
async function inSlices(
  store: Database,
  sessions: number[],
  signal: AbortSignal,
  visit: (session: number) => void,
): Promise<void> {
  const left = sessions.values();
  function runSlice(): boolean {
    const deadline = performance.now() + SLICE_MS;
    for (let next = left.next(); !next.done; next = left.next()) {
      visit(next.value);
      if (performance.now() > deadline) return true;
    }
    return false;
  }
  while (store.read(runSlice)) await setImmediate(undefined, { signal });
}

function reachedSessions(store: Database, { project, saved, edited }: ContractEdit): number[] {
  const { functions } = reachOf(saved, edited);
  if (functions !== 'all' && functions.size === 0) return [];
  return store.read(() =>
    store.values(
      `SELECT id FROM sessions WHERE project = @project AND deleted_at IS NULL AND ${IS_REACHED}
       ORDER BY id DESC`,
      { project, functions: reachParameter(functions) },
    ),
  );
}

function compareSession(
  store: Database,
  session: number,
  { saved, edited }: ContractEdit,
): { calls: number; changes: CallChange[] } {
  const run = readRun(store, session);
  const earlier = isStale(store, session)
    ? outcomesOf(judge(run, saved).trace)
    : readOutcomes(store, session);
  return { calls: earlier.length, changes: compareOutcomes(earlier, judge(run, edited).trace) };
}

function titled(store: Database, change: CallChange & { session: number }): StoredCallChange {
  const title = store.value<string>('SELECT title FROM sessions WHERE id = ?', change.session);
  return { ...change, title: title ?? '' };
}
