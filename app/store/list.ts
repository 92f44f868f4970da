import type { Database } from './database.ts';
import { FilterSql } from './filter.ts';
import { readMaskedEvent } from './late-secrets.ts';
import { snippetOf, textOf } from './search-text.ts';
import type { ListedSession, SessionFilter, SessionPage } from './session.ts';
import { readSummary } from './summaries.ts';

/** The matching sessions of a project and of no project, newest first. */
export function listSessions(
  store: Database,
  project: string | undefined,
  filter: SessionFilter,
  { offset, limit }: { offset: number; limit: number },
): SessionPage {
  return store.read(() => {
    const sql = new FilterSql(store, project, filter);
    const all = store.values<number>(
      `SELECT id FROM sessions WHERE ${sql.matching()} ORDER BY id DESC`,
      sql.parameters,
    );
    const ids = all.slice(offset, offset + limit);
    const matches = sql.asksOfCalls ? firstMatchingCalls(store, ids, sql) : sql.wordMatches;
    const sessions = ids.map((id) => listed(store, id, matches.get(id), sql.words));
    return { total: all.length, sessions };
  });
}

function firstMatchingCalls(store: Database, ids: number[], sql: FilterSql): Map<number, number> {
  const rows = store.rows<{ session: number; event: number }>(
    `SELECT session, min(event) AS event FROM ${sql.calls()}
     AND session IN (SELECT value FROM json_each(@ids)) GROUP BY session`,
    { ...sql.parameters, ids: JSON.stringify(ids) },
  );
  return new Map(rows.map(({ session, event }) => [session, event]));
}

function listed(
  store: Database,
  id: number,
  index: number | undefined,
  words: string[],
): ListedSession {
  const summary = readSummary(store, id);
  if (index === undefined || index === Infinity) return summary;
  const event = readMaskedEvent(store, id, index);
  return { ...summary, match: event && { event: index, snippet: snippetOf(textOf(event), words) } };
}
