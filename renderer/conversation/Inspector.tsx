import { FileCode } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Conversation } from '../../app/conversation/conversation.ts';
import type { CallTrace, Span } from '../../app/engine/trace.ts';
import { SdkSection } from '../profile/SdkSection.tsx';
import { openSource } from '../shell/navigation.ts';
import { IconButton, Pane, PaneBody, PaneHeader, VerdictBadge } from '../ui/index.ts';
import { Arguments } from './Arguments.tsx';
import { Reply, Request } from './Exchange.tsx';
import { Expectation, Findings } from './Findings.tsx';
import { FunctionName } from './FunctionName.tsx';
import { Guards } from './Guards.tsx';
import { CanOpenSourceContext, ShowSpanContext } from './links.tsx';
import { Steps } from './Steps.tsx';

interface CallDetailsProps {
  conversation: Conversation;
  call: CallTrace;
  /** The user chose a row or a link. Each time it is a new object, for `Transcript`'s `highlight`. */
  onShowSpan?: (span: Span) => void;
  /** More `Section`s, after the reply. */
  children?: ReactNode;
}

interface InspectorProps extends CallDetailsProps {
  /** Buttons in the header. */
  actions?: ReactNode;
  /** False when the call's contract is not the open project's. */
  canOpenSource?: boolean;
}

/** A pane that shows why one call passed or failed. */
export function Inspector({
  actions,
  canOpenSource = true,
  ...details
}: InspectorProps): ReactNode {
  const { event, function: name, verdict, location } = details.call;
  return (
    <Pane label="Inspector">
      <PaneHeader title={<FunctionName name={name} />} detail={<VerdictBadge verdict={verdict} />}>
        {actions}
        {location && canOpenSource && (
          <IconButton
            icon={FileCode}
            label="Open the operation’s source"
            onClick={() => openSource(location)}
          />
        )}
      </PaneHeader>
      <PaneBody key={event}>
        <CanOpenSourceContext value={canOpenSource}>
          <CallDetails {...details} />
        </CanOpenSourceContext>
      </PaneBody>
    </Pane>
  );
}

/** The inspector's sections, for a place that has its own header and scrolling. */
export function CallDetails({
  conversation,
  call,
  onShowSpan,
  children,
}: CallDetailsProps): ReactNode {
  const event = conversation.events[call.event];
  if (event?.kind !== 'call') return null;
  return (
    <ShowSpanContext value={onShowSpan && ((span) => onShowSpan({ ...span }))}>
      <Steps call={call} />
      <Expectation call={call} />
      <Findings call={call} conversation={conversation} />
      {call.profile && <SdkSection {...call.profile} />}
      <Arguments call={call} conversation={conversation} raw={event.arguments} />
      <Guards call={call} />
      <Request call={call} />
      {event.result && <Reply call={call} result={event.result} />}
      {children}
    </ShowSpanContext>
  );
}
