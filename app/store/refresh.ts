import manifest from '../../package.json' with { type: 'json' };
import type { Contract } from '../contract/contract.ts';
import type { SourceLocation } from '../contract/location.ts';
import { reachOf } from '../engine/impact.ts';
import type { Reach } from '../engine/impact.ts';
import { judge, readRun } from './conversations.ts';
import type { JudgedRun, StoredRun } from './conversations.ts';
import type { Database } from './database.ts';
import { dropUnusedDocuments, findContract, readContract, storeContract } from './documents.ts';
import { noteUnmasked } from './late-secrets.ts';
import { readSetting, writeSetting } from './settings.ts';
import { IS_REACHED, reachParameter, writeVerdicts } from './verdicts.ts';

/** A session with late secrets is masked by its contract alone, so it never follows one in doubt. */
const FOLLOWS = `project = @project AND NOT (@isInDoubt AND sessions.id IN (SELECT session FROM unmasked_sessions))`;

/** Puts a project's sessions under its saved contract, and marks stale those that it may judge differently. */
export function followContract(
  store: Database,
  project: string,
  contract: Contract,
  secretDoubt?: SourceLocation,
): void {
  const followers = { project, isInDoubt: Number(secretDoubt !== undefined) };
  const outdated = (): number[] =>
    store.values<number>(
      `SELECT id FROM documents WHERE id IS NOT @current
       AND EXISTS (SELECT 1 FROM sessions WHERE contract = documents.id AND ${FOLLOWS})`,
      { ...followers, current: findContract(store, contract) ?? null },
    );
  if (store.read(outdated).length === 0) return;

  store.write(() => {
    const current = storeContract(store, contract);
    for (const old of outdated()) {
      const group = { ...followers, old };
      markReached(store, group, reachOf(readContract(store, old), contract));
      store.run(`UPDATE sessions SET contract = @current WHERE contract = @old AND ${FOLLOWS}`, {
        ...group,
        current,
      });
    }
    dropUnusedDocuments(store);
  });
}

function markReached(
  store: Database,
  group: { project: string; isInDoubt: number; old: number },
  { functions, hints }: Reach,
): void {
  store.run(
    `INSERT OR IGNORE INTO stale_sessions
     SELECT id FROM sessions WHERE contract = @old AND ${FOLLOWS} AND (
       ${IS_REACHED} OR (@hints AND id IN (SELECT session FROM findings WHERE code = 'ungrounded')))`,
    { ...group, functions: reachParameter(functions), hints: Number(hints) },
  );
}

/** Another version's engine may judge differently, so its verdicts are all stale. */
export function followEngine(store: Database): void {
  const { version } = manifest;
  if (readSetting(store, 'engine') === version) return;
  store.write(() => {
    store.run('INSERT OR IGNORE INTO stale_sessions SELECT id FROM sessions');
    writeSetting(store, 'engine', version);
  });
}

export function hasStaleSessions(store: Database): boolean {
  return store.read(() => store.value('SELECT 1 FROM stale_sessions LIMIT 1')) !== undefined;
}

/** The write lock is held, and other work waits, for about this long at a time. */
const SLICE_MS = 20;

/** Judges one slice of the stale sessions, newest first. False when there was none. */
export function judgeStaleSessions(store: Database): boolean {
  if (!hasStaleSessions(store)) return false;
  store.write(() => {
    const deadline = performance.now() + SLICE_MS;
    while (judgeNext(store) && performance.now() < deadline);
  });
  return true;
}

export function judgeAllStaleSessions(store: Database): void {
  while (judgeStaleSessions(store));
}

function judgeNext(store: Database): boolean {
  const id = store.value<number>('SELECT session FROM stale_sessions ORDER BY 1 DESC LIMIT 1');
  if (id === undefined) return false;
  const run = readRun(store, id);
  const judged = tryJudging(run, readContract(store, run.contract));
  if (judged) {
    writeVerdicts(store, id, judged.trace);
    noteUnmasked(store, id, judged.conversation !== run.conversation);
  }
  store.run('DELETE FROM stale_sessions WHERE session = ?', id);
  return true;
}

/** A session that cannot be judged keeps its last verdicts and holds up no other. Opening it shows the cause. */
function tryJudging(run: StoredRun, contract: Contract): JudgedRun | undefined {
  try {
    return judge(run, contract);
  } catch {
    return undefined;
  }
}
