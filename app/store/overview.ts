import type { FindingCode, Hint } from '../engine/trace.ts';
import type { Database } from './database.ts';
import { FilterSql } from './filter.ts';
import type { SessionFilter } from './session.ts';

export interface FailureOverview {
  calls: number;
  failed: number;
  /** The worst first. */
  operations: FailureCount[];
  arguments: FailureCount[];
}

/** Every count is of calls, and is what the same keys find as a filter. */
export interface FailureCount {
  function: string;
  /** Absent for a whole operation. */
  path?: string;
  failed: number;
  /** All calls of the function. */
  calls: number;
  /** A call with several faults counts under each. */
  reasons: Reason[];
}

export interface Reason {
  finding: FindingCode;
  hint: Hint | null;
  count: number;
}

type Bar = Pick<FailureCount, 'function' | 'path' | 'failed'> & { reasons: string };

const MAX_BARS = 12;

/** Which operations and arguments fail most, and why. Errors count, unless the filter asks for warnings. */
export function summariseFailures(
  store: Database,
  project: string | undefined,
  filter: SessionFilter,
): FailureOverview {
  return store.read(() => {
    const sql = new FilterSql(store, project, { ...filter, severity: filter.severity ?? 'error' });
    const faults = `${sql.findings()} AND ${sql.inSessions()}`;
    const totals = store.rows<{ name: string; calls: number }>(
      `SELECT function AS name, count(*) AS calls FROM calls WHERE ${sql.inSessions()} GROUP BY function`,
      sql.parameters,
    );
    const callsOf = new Map(totals.map(({ name, calls }) => [name, calls]));
    const bars = (source: string, keys: string): FailureCount[] =>
      store.rows<Bar>(barsSql(source, keys), sql.parameters).map((bar) => ({
        ...bar,
        calls: callsOf.get(bar.function) ?? 0,
        reasons: JSON.parse(bar.reasons) as Reason[],
      }));

    const failed = `SELECT count(*) FROM (SELECT DISTINCT session, event FROM ${faults})`;
    return {
      calls: totals.reduce((sum, { calls }) => sum + calls, 0),
      failed: store.value<number>(failed, sql.parameters) ?? 0,
      operations: bars(faults, 'function'),
      arguments: bars(`${faults} AND path != ''`, 'function, path'),
    };
  });
}

function barsSql(faults: string, keys: string): string {
  return `
    WITH
      faults AS MATERIALIZED (SELECT DISTINCT session, event, ${keys}, code, hint FROM ${faults}),
      worst AS (
        SELECT ${keys}, count(*) AS failed FROM (SELECT DISTINCT session, event, ${keys} FROM faults)
        GROUP BY ${keys} ORDER BY failed DESC, ${keys} LIMIT ${MAX_BARS}),
      reasons AS (SELECT ${keys}, code, hint, count(*) AS count FROM faults GROUP BY ${keys}, code, hint)
    SELECT ${keys}, failed, json_group_array(
      json_object('finding', code, 'hint', nullif(hint, ''), 'count', count) ORDER BY count DESC, code, hint
    ) AS reasons
    FROM worst JOIN reasons USING (${keys})
    GROUP BY ${keys} ORDER BY failed DESC, ${keys}`;
}
