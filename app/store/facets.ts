import type { Database } from './database.ts';
import { FilterSql } from './filter.ts';
import type { FacetCount, SessionFacets, SessionFilter } from './session.ts';

/** Map keys can make paths without number. */
const MAX_VALUES = 500;

export function countFacets(
  store: Database,
  project: string | undefined,
  filter: SessionFilter,
): SessionFacets {
  return store.read(() => {
    const sql = new FilterSql(store, project, filter);

    function count<Value extends string>(rows: string): FacetCount<Value>[] {
      return store.rows(
        `SELECT value, count(*) AS count FROM (${rows}) WHERE value != ''
         GROUP BY value ORDER BY count DESC, value LIMIT ${MAX_VALUES}`,
        sql.parameters,
      );
    }
    const callsBy = (column: string, source: string): string =>
      `SELECT DISTINCT session, event, ${column} AS value FROM ${source} AND ${sql.inSessions()}`;

    return {
      verdicts: count(callsBy('verdict', sql.calls('verdict'))),
      functions: count(callsBy('function', sql.calls('function'))),
      findings: count(callsBy('code', sql.findings('finding'))),
      hints: count(callsBy('hint', sql.findings('hint'))),
      paths: count(callsBy('path', sql.findings('path'))),
      tags: count(
        `SELECT tag AS value FROM tags WHERE session IN (SELECT id FROM sessions WHERE ${sql.matching('tag')})`,
      ),
    };
  });
}
