import type { Verdict } from '../conversation/conversation.ts';
import type { FindingCode, Hint } from '../engine/trace.ts';

export type SessionOrigin = 'imported' | 'recorded' | 'simulated' | 'example';

export interface SessionSummary {
  id: number;
  title: string;
  note: string;
  tags: string[];
  origin: SessionOrigin;
  /** Where it came from, in a few words, such as a file's name. */
  source: string;
  /** The project's folder; null when it ran against tool lists alone. */
  project: string | null;
  /** Milliseconds since 1970. */
  createdAt: number;
  deletedAt: number | null;
  counts: SessionCounts;
}

export interface SessionCounts extends Record<Verdict, number> {
  calls: number;
  /** Calls that were rejected, were answered in an unexpected shape, or missed their `expect`. */
  faults: number;
}

export interface ListedSession extends SessionSummary {
  /** The first event that the filter matched, when it asks about calls or text. */
  match?: { event: number; snippet: string };
}

export interface SessionPage {
  /** How many sessions match in all. */
  total: number;
  sessions: ListedSession[];
}

/** What must hold of one and the same call, and of one and the same finding on it. */
export interface CallFilter {
  verdict?: Verdict;
  function?: string;
  finding?: FindingCode;
  severity?: 'error' | 'warning';
  hint?: Hint;
  /** An argument's JSON Pointer, with `*` for each list index. */
  path?: string;
}

export interface SessionFilter extends CallFilter {
  /** Words that must all occur in the session. Never query syntax. */
  query?: string;
  tag?: string;
  /** Also the sessions of other projects. Those with no project always show. */
  allProjects?: boolean;
  /** The deleted sessions, in place of the others. */
  deleted?: boolean;
}

export interface FacetCount<Value extends string = string> {
  value: Value;
  count: number;
}

/** Each list counts under the rest of the filter, most frequent first. Tags count sessions; the others, calls. */
export interface SessionFacets {
  verdicts: FacetCount<Verdict>[];
  functions: FacetCount[];
  findings: FacetCount<FindingCode>[];
  hints: FacetCount<Hint>[];
  paths: FacetCount[];
  tags: FacetCount[];
}

/** A project that has sessions, other than the open one. */
export interface OtherProject {
  folder: string;
  sessions: number;
  /** The folder was moved or deleted. */
  isMissing: boolean;
}

export const EXPORT_FORMATS = ['scenario', 'openai', 'anthropic'] as const;
export type ExportFormat = (typeof EXPORT_FORMATS)[number];
