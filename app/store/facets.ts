import type { Verdict } from '../conversation/conversation.ts';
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
    const count = <Value extends string>(rows: string): FacetCount<Value>[] =>
      ranked(
        store.rows(`SELECT value, count(*) AS count FROM (${rows}) GROUP BY value`, sql.parameters),
      );
    const callsBy = (column: string, findings: string): string =>
      `SELECT DISTINCT session, event, ${column} AS value
       FROM ${findings} AND ${column} != '' AND ${sql.inSessions()}`;

    return {
      ...countCalls(store, sql, filter),
      findings: count(callsBy('code', sql.findings('finding'))),
      hints: count(callsBy('hint', sql.findings('hint'))),
      paths: count(callsBy('path', sql.findings('path'))),
      tags: count(
        `SELECT tag AS value FROM tags WHERE EXISTS (
           SELECT 1 FROM sessions WHERE id = tags.session AND ${sql.matching('tag')})`,
      ),
    };
  });
}

/** One pass over the calls, in the order of their index, serves both facets. */
function countCalls(
  store: Database,
  sql: FilterSql,
  filter: SessionFilter,
): Pick<SessionFacets, 'verdicts' | 'functions'> {
  const cells = store.rows<{ name: string; verdict: Verdict; count: number }>(
    `SELECT function AS name, verdict, count(*) AS count
     FROM (SELECT ${sql.asksOfFindings ? 'DISTINCT' : ''} function, verdict, session, event
           FROM ${sql.calls('function', 'verdict')} AND ${sql.inSessions()})
     GROUP BY function, verdict`,
    sql.parameters,
  );
  const ofFunction = cells.filter(({ name }) => name === (filter.function ?? name));
  const ofVerdict = cells.filter(({ verdict }) => verdict === (filter.verdict ?? verdict));
  return {
    verdicts: ranked(ofFunction.map(({ verdict, count }) => ({ value: verdict, count }))),
    functions: ranked(ofVerdict.map(({ name, count }) => ({ value: name, count }))),
  };
}

/** Adds up the counts of each value, and puts the most frequent first. */
function ranked<Value extends string>(counts: FacetCount<Value>[]): FacetCount<Value>[] {
  const sums = new Map<Value, number>();
  for (const { value, count } of counts) sums.set(value, (sums.get(value) ?? 0) + count);
  return Array.from(sums, ([value, count]) => ({ value, count }))
    .sort((a, b) => b.count - a.count || (a.value < b.value ? -1 : 1))
    .slice(0, MAX_VALUES);
}
