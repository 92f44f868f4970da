import type { Database } from './database.ts';
import { findWords } from './search-index.ts';
import type { WordMatches } from './search-index.ts';
import { wordsOf } from './search-text.ts';
import type { CallFilter, SessionFilter } from './session.ts';

/**
 * A filter as SQL conditions on the tables `sessions`, `calls` and `findings`. The conditions are
 * fixed text; every value travels in `parameters`.
 */
export class FilterSql {
  readonly parameters: Record<string, unknown>;
  readonly words: string[];
  readonly wordMatches: WordMatches;
  readonly #filter: SessionFilter;

  constructor(store: Database, project: string | undefined, filter: SessionFilter) {
    this.#filter = filter;
    this.words = wordsOf(filter.query ?? '');
    this.wordMatches = findWords(store, this.words);
    const found = filter.query?.trim() ? JSON.stringify([...this.wordMatches.keys()]) : null;
    this.parameters = { ...filter, project: project ?? '', found };
  }

  /** On `sessions`: all but what the filter asks of calls. */
  sessions(ignored?: 'tag'): string {
    const { allProjects, deleted, tag } = this.#filter;
    return all([
      `deleted_at IS ${deleted ? 'NOT NULL' : 'NULL'}`,
      !allProjects && `project IN (@project, '')`,
      this.parameters.found !== null && 'id IN (SELECT value FROM json_each(@found))',
      tag !== undefined && !ignored && 'id IN (SELECT session FROM tags WHERE tag = @tag)',
    ]);
  }

  /** The same on `calls` or `findings`. The plus makes SQLite scan an index rather than seek each session. */
  inSessions(): string {
    return `+session IN (SELECT id FROM sessions WHERE ${this.sessions()})`;
  }

  /** On `sessions`: the whole filter. */
  matching(ignored?: 'tag'): string {
    return all([
      this.sessions(ignored),
      this.asksOfCalls && `id IN (SELECT session FROM ${this.calls()})`,
    ]);
  }

  get asksOfCalls(): boolean {
    return this.asksOfFindings || this.#conditions(CALL_COLUMNS).length > 0;
  }

  get asksOfFindings(): boolean {
    return this.#conditions(FINDING_COLUMNS).length > 0;
  }

  /** A table and a `WHERE` clause with a row for each matching call, or more if it `asksOfFindings`. */
  calls(...ignored: ('function' | 'verdict')[]): string {
    if (this.asksOfFindings) return this.findings(...ignored);
    return `calls WHERE ${all(this.#conditions(CALL_COLUMNS, ignored))}`;
  }

  /** A table and a `WHERE` clause with a row for each matching finding. */
  findings(...ignored: (keyof CallFilter)[]): string {
    const conditions = this.#conditions({ ...CALL_COLUMNS, ...FINDING_COLUMNS }, ignored);
    return `findings WHERE ${all(conditions)}`;
  }

  #conditions(columns: Columns, ignored: string[] = []): string[] {
    return Object.entries(columns)
      .filter(
        ([key]) => !ignored.includes(key) && this.#filter[key as keyof CallFilter] !== undefined,
      )
      .map(([key, column]) => `${column} = @${key}`);
  }
}

type Columns = Partial<Record<keyof CallFilter, string>>;

const CALL_COLUMNS: Columns = { verdict: 'verdict', function: 'function' };
const FINDING_COLUMNS: Columns = {
  finding: 'code',
  severity: 'severity',
  hint: 'hint',
  path: 'path',
};

function all(conditions: (string | false)[]): string {
  return conditions.filter(Boolean).join(' AND ') || 'TRUE';
}
