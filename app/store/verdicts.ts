import { isFault } from '../engine/fault.ts';
import { outcomesOf } from '../engine/impact.ts';
import type { CallOutcome, Reach } from '../engine/impact.ts';
import type { Trace } from '../engine/trace.ts';
import type { Database } from './database.ts';

/** Replaces what lists, filters and the overview know of a session's calls. */
export function writeVerdicts(store: Database, session: number, trace: Trace): void {
  for (const table of ['outcomes', 'calls', 'findings'])
    store.run(`DELETE FROM ${table} WHERE session = ?`, session);
  addVerdicts(store, session, trace);
}

/** For a new session. A `DELETE` would make the search index flush for each one of an import. */
export function addVerdicts(store: Database, session: number, trace: Trace): void {
  store.run('INSERT INTO outcomes VALUES (?, ?)', session, JSON.stringify(outcomesOf(trace)));
  for (const call of trace.calls) {
    const { event, function: name, verdict, findings } = call;
    const fault = Number(isFault(call));
    store.run('INSERT INTO calls VALUES (?, ?, ?, ?, ?)', session, event, name, verdict, fault);
    for (const { code, path, severity, hint = '' } of findings) {
      const values = [session, event, code, withoutIndexes(path), severity, hint, name, verdict];
      store.run('INSERT OR IGNORE INTO findings VALUES (?, ?, ?, ?, ?, ?, ?, ?)', ...values);
    }
  }
}

export function readOutcomes(store: Database, session: number): CallOutcome[] {
  const json = store.value<string>('SELECT json FROM outcomes WHERE session = ?', session);
  return JSON.parse(json ?? '[]') as CallOutcome[];
}

export function markStale(store: Database, session: number): void {
  store.run('INSERT OR IGNORE INTO stale_sessions VALUES (?)', session);
}

export function isStale(store: Database, session: number): boolean {
  return store.value('SELECT 1 FROM stale_sessions WHERE session = ?', session) !== undefined;
}

/** A condition on `sessions`: it calls one of `@functions`, which `reachParameter` writes. */
export const IS_REACHED = `(@functions IS NULL OR id IN (
  SELECT session FROM calls WHERE function IN (SELECT value FROM json_each(@functions))))`;

export function reachParameter(functions: Reach['functions']): string | null {
  return functions === 'all' ? null : JSON.stringify([...functions]);
}

/** `/items/0/sku` and `/items/1/sku` are one argument. */
function withoutIndexes(path: string): string {
  return path.replace(/\/\d+(?=\/|$)/g, '/*');
}
