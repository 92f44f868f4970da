import type { ReactNode } from 'react';
import type { Conversation } from '../../app/conversation/conversation.ts';
import type { CallTrace, Span, Trace } from '../../app/engine/trace.ts';

export interface TranscriptProps {
  conversation: Conversation;
  trace: Trace;
  /** The selected call's index among the events. The transcript scrolls to it. */
  selectedEvent?: number;
  onSelectCall: (event: number) => void;
  /** The transcript scrolls to it and lights it, each time that it is a new object. */
  highlight?: Span;
  /** For a live conversation: stays at the end as events arrive, unless the user has scrolled away. */
  follow?: boolean;
  /** Small buttons on an event's row, shown on hover and on focus. */
  renderActions?: (event: number) => ReactNode;
  /** Buttons within a call's confirmation card. */
  renderCardActions?: (call: CallTrace) => ReactNode;
}
