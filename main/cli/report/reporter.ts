import type { Summary } from '../../../app/engine/report.ts';
import type { ReportedCall } from './live.ts';

export interface JudgedConversation {
  id: string;
  /** Where it came from, for the reader: a file's path. */
  source: string;
  calls: ReportedCall[];
}

/** Gives a report piece by piece, so that a file of any size is reported while it is read. */
export interface Reporter {
  opening?: string;
  conversation(judged: JudgedConversation): string;
  /** Input that gave no conversation. Standard error has named it already. */
  problem?(description: string): string;
  /** An error in the project's source. Standard error has named it too. */
  projectError?(description: string): string;
  /** `more` joins the top level of a report that has one. */
  finish(summary: Summary, more?: object): string;
}
