import { isJsonNumber, numberText } from '../../json/value.ts';
import type { CallEntry, Maybe, Recording, ResultEntry } from '../entries.ts';

/** One step of a trace, whichever tracer recorded it. */
export interface Span {
  traceId: string;
  sessionId: string | undefined;
  endUser: string | undefined;
  id: string | undefined;
  parentId: string | undefined;
  /** In any unit, as long as a file keeps to one. */
  start: number;
  end: number;
  /** `other` is an agent, a chain or anything else. It counts where better spans are missing. */
  kind: 'model' | 'tool' | 'other';
  request: Recording;
  reply: Recording;
  /** The span read as the run of a tool. */
  call: CallEntry;
  result: ResultEntry | undefined;
  /** It ran a tool, but holds neither the arguments nor the result. */
  isBlankTool: boolean;
  /** Its messages were cut off, and are left out. */
  isCut: boolean;
}

/** A count since the epoch, a date, or Node's `[seconds, nanoseconds]`. */
export function timeOf(value: Maybe): number {
  if (Array.isArray(value)) return timeOf(value[0]) * 1e9 + timeOf(value[1]);
  if (isJsonNumber(value)) return Number(numberText(value));
  return typeof value === 'string' ? Number(value) || Date.parse(value) || 0 : 0;
}
