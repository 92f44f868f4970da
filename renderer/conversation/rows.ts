import type {
  CallEvent,
  CallResult,
  Conversation,
  ConversationEvent,
  MessageEvent,
  OpeningContext,
  RecordEvent,
} from '../../app/conversation/conversation.ts';
import type { CallTrace, Span, Trace } from '../../app/engine/trace.ts';

export interface CallRow {
  kind: 'call';
  index: number;
  event: CallEvent;
  /** Absent for a moment, while a live conversation is ahead of its trace. */
  call: CallTrace | undefined;
  /** Its result has a row of its own, further down. */
  isAnsweredLate: boolean;
}

/** `index` is that of the event which the row shows. */
export type Row =
  | { kind: 'context'; context: OpeningContext }
  | { kind: 'midway' }
  | { kind: 'frame'; toolClass: string; isOpening: boolean }
  | { kind: 'message'; index: number; event: MessageEvent }
  | { kind: 'record'; index: number; event: RecordEvent }
  | CallRow
  | (Omit<CallRow, 'kind' | 'isAnsweredLate'> & { kind: 'lateResult'; result: CallResult });

/** A result stays with its call, unless a message or a record came first: then it stands where it arrived. */
export function rowsOf({ context, events, startsMidway }: Conversation, trace: Trace): Row[] {
  const calls = new Map(trace.calls.map((call) => [call.event, call]));
  const frames = new Map(trace.frames.map(({ event, toolClass }) => [event, toolClass]));
  const arrivals = new Map<number, Row[]>();
  const rows: Row[] = [];
  let lastOfRun = -1;

  function addFrame(index: number | undefined): void {
    const toolClass = frames.get(index);
    if (toolClass) rows.push({ kind: 'frame', toolClass, isOpening: index === undefined });
  }
  function addCall(event: CallEvent, index: number): void {
    const { result } = event;
    const call = calls.get(index);
    const arrival = Math.min(index + (result?.delay ?? 0), events.length - 1);
    if (index > lastOfRun) lastOfRun = endOfCallRun(events, index);
    const isAnsweredLate = arrival > lastOfRun;
    addFrame(index);
    rows.push({ kind: 'call', index, event, call, isAnsweredLate });
    if (!result || !isAnsweredLate) return;
    arrivals.getOrInsert(arrival, []).push({ kind: 'lateResult', index, event, call, result });
  }

  // A tool class that the contract knows has a frame's row instead.
  const rest = frames.has(undefined) ? { ...context, toolClass: undefined } : context;
  if (Object.values(rest).some(Boolean)) rows.push({ kind: 'context', context: rest });
  if (startsMidway) rows.push({ kind: 'midway' });
  addFrame(undefined);
  for (const [index, event] of events.entries()) {
    if (event.kind === 'call') addCall(event, index);
    else if (event.kind === 'record') rows.push({ kind: 'record', index, event });
    else rows.push({ kind: 'message', index, event });
    rows.push(...(arrivals.get(index) ?? []));
  }
  return rows;
}

function endOfCallRun(events: ConversationEvent[], start: number): number {
  let end = start;
  while (events[end + 1]?.kind === 'call') end++;
  return end;
}

export function holdsSpan(row: Row, span: Span): boolean {
  if ('field' in span) return row.kind === 'context';
  if (row.kind === 'call' && row.isAnsweredLate) return false;
  return 'index' in row && row.index === span.event;
}

/** Points at an event, and at none of its text. */
export function wholeEvent(event: number): Span {
  return { event, start: 0, end: 0 };
}
