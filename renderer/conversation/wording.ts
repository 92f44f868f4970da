import type { Conversation, ReplyStatus } from '../../app/conversation/conversation.ts';
import type { CardTrace, FindingCode, Hint, Span } from '../../app/engine/trace.ts';
import type { Tone } from '../ui/index.ts';

export interface Status {
  label: string;
  tone: Tone;
}

export const FINDING_LABELS: Record<FindingCode, string> = {
  unknown_function: 'Unknown function',
  not_offered: 'Not offered',
  bad_json: 'Bad JSON',
  unknown_argument: 'Unknown argument',
  missing_argument: 'Missing argument',
  wrong_type: 'Wrong type',
  invalid_value: 'Invalid value',
  system_only: 'System only',
  ungrounded: 'Ungrounded',
  gate_closed: 'Gate closed',
  host_refused: 'Host refused',
  unexpected_shape: 'Unexpected shape',
  converted: 'Converted',
  corrected: 'Corrected',
  unenforced_constraint: 'Unenforced constraint',
  model_confirmed: 'Confirmed by the model',
  no_contract: 'No contract',
  not_recorded: 'Not recorded',
  unchecked: 'Unchecked',
  profile_advice: 'Profile advice',
};

/** `label` says where an ungrounded value stands; `advice`, what to do about it. */
export const HINT_WORDING: Record<Hint, { label: string; advice: string }> = {
  assistant_only: {
    label: 'Only the assistant said it',
    advice: 'The model cannot vouch for itself. Have the flow look the value up, or ask the user.',
  },
  instructions_only: {
    label: 'Only in the instructions',
    advice: 'The model may have copied an example. Take it out, or make a fixed value an enum.',
  },
  echo_only: {
    label: 'Only echoed back',
    advice: 'A result does not vouch for what its own call was passed. The fault is in that call.',
  },
  unexpected_shape_only: {
    label: 'Only in a failed reply',
    advice: 'The chat never sees a reply with an unexpected shape. Mend that reply first.',
  },
  later: {
    label: 'Seen only later',
    advice: 'Have the flow wait for the value before it makes this call.',
  },
  near_match: {
    label: 'Close to something seen',
    advice: 'Have the flow copy the value exactly as it was given.',
  },
  nowhere: {
    label: 'Seen nowhere',
    advice: 'Have the flow look the value up, or ask the user.',
  },
};

export const REPLY_STATUSES: Record<ReplyStatus, Status> = {
  ok: { label: 'No fault found', tone: 'success' },
  unexpected_shape: { label: 'Unexpected shape', tone: 'danger' },
  error: { label: 'The tool failed', tone: 'warning' },
  none: { label: 'None recorded', tone: 'neutral' },
};

export const CARD_STATUSES: Record<CardTrace['outcome'], Status> = {
  accepted: { label: 'The user said yes', tone: 'success' },
  declined: { label: 'The user said no', tone: 'warning' },
  pending: { label: 'No answer yet', tone: 'warning' },
  not_recorded: { label: 'Answer not recorded', tone: 'neutral' },
};

/** `ListingsTool__byTitle` as its two halves; a plain name has no tool class. */
export function splitFunctionName(name: string): { prefix: string; operation: string } {
  const end = name.lastIndexOf('__');
  const cut = end > 0 && end + 2 < name.length ? end + 2 : 0;
  return { prefix: name.slice(0, cut), operation: name.slice(cut) };
}

/** Where a span stands, in a few words. */
export function placeOf(span: Span, { events }: Conversation): string {
  if ('field' in span) return span.field === 'intent' ? 'Opening intent' : 'Page summary';
  const event = events[span.event];
  if (event?.kind === 'call') return `Result of ${splitFunctionName(event.function).operation}`;
  if (event?.kind === 'assistant') return 'Assistant’s words';
  return event?.kind === 'system' ? 'System prompt' : 'User’s words';
}

const PREVIEW_LENGTH = 240;

/** The start of a text, for a place with room for a line or two. */
export function preview(text: string): string {
  return text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH)}…` : text;
}
