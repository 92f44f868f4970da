import { Import, MessagesSquare, MousePointerClick } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import type { ReactNode } from 'react';
import type { OpenedSession } from '../../app/store/open.ts';
import { CallStepper } from '../conversation/CallStepper.tsx';
import { Inspector } from '../conversation/Inspector.tsx';
import { Transcript } from '../conversation/Transcript.tsx';
import { SendToHost } from '../host/SendToHost.tsx';
import { ProfileTotals } from '../profile/ProfileTotals.tsx';
import { PasteChatButton } from '../recorder/PasteChatButton.tsx';
import { runCommand } from '../shell/command.ts';
import { useProjectState } from '../shell/use-project.ts';
import { useSessionTools } from '../simulate/use-session-tools.tsx';
import {
  Badge,
  Button,
  EmptyState,
  ErrorState,
  LoadingState,
  Pane,
  SplitPanes,
  useFirstFocus,
} from '../ui/index.ts';
import { IMPORT } from './commands.ts';
import { SessionHeader } from './SessionHeader.tsx';
import { startingPoint } from './starting-point.ts';
import type { Selection } from './starting-point.ts';
import type { Target } from './target.ts';
import { useOpenedSession } from './use-opened-session.ts';

interface SessionViewProps {
  target: Target | null | undefined;
  onSelect: (target: Target) => void;
  /** The target's session no longer exists. */
  onGone: () => void;
}

export function SessionView({ target, onSelect, onGone }: SessionViewProps): ReactNode {
  const [firstRunId, setFirstRunId] = useState<number>();
  const showsFirstRun = firstRunId !== undefined && firstRunId === target?.id;
  const { opened, isWhole, whole } = useOpenedSession(
    target,
    showsFirstRun ? 'original' : 'current',
  );
  const { data, error, isFetching, refetch } = whole;
  const isGone = Boolean(target) && data === null && !isFetching;
  const leave = useEffectEvent(onGone);
  useEffect(() => {
    if (isGone) leave();
  }, [isGone]);

  if (target === null) return <NoSession />;
  if (error) return <ErrorState title="The session did not open" error={error} onRetry={refetch} />;
  if (!opened) return <LoadingState />;
  return (
    <OpenSession
      opened={opened}
      isWhole={isWhole}
      target={target}
      onSelect={onSelect}
      showsFirstRun={showsFirstRun}
      onToggleFirstRun={() => setFirstRunId(showsFirstRun ? undefined : target?.id)}
    />
  );
}

interface OpenSessionProps extends Pick<SessionViewProps, 'onSelect'> {
  opened: OpenedSession;
  /** What counts or searches a whole session waits for this. */
  isWhole: boolean;
  target: Target | undefined;
  showsFirstRun: boolean;
  onToggleFirstRun: () => void;
}

function OpenSession({
  opened,
  isWhole,
  target,
  onSelect,
  ...firstRun
}: OpenSessionProps): ReactNode {
  const { session, conversation, trace, contractChanged } = opened;
  const [{ event, highlight }, setSelection] = useState<Selection>({});
  const [reached, setReached] = useState<Target>();
  if (target !== reached && target?.id === session.id) {
    setReached(target);
    setSelection(startingPoint(target, conversation, trace));
  }

  const remember = useEffectEvent(onSelect);
  useEffect(() => remember({ id: session.id, event }), [session.id, event]);

  const projectFolder = useProjectState()?.project?.folder;
  const call = trace.calls.find((candidate) => candidate.event === event);
  const tools = useSessionTools(session.id, conversation, event);
  const selection = {
    trace,
    selectedEvent: event,
    onSelectCall: (next: number) => setSelection({ event: next }),
  };
  const transcript = (
    <Pane label="Transcript">
      <SessionHeader session={session} contractChanged={contractChanged} {...firstRun}>
        {isWhole ? (
          <>
            <PasteChatButton session={session} conversation={conversation} />
            <CallStepper {...selection} />
          </>
        ) : (
          <Badge role="status">Checking the rest…</Badge>
        )}
      </SessionHeader>
      {isWhole && <ProfileTotals conversation={conversation} trace={trace} />}
      <Transcript
        key={session.id}
        conversation={conversation}
        highlight={highlight}
        renderActions={tools.renderActions}
        {...selection}
      />
      {tools.dialog}
    </Pane>
  );
  const inspector = call ? (
    <Inspector
      key={session.id}
      conversation={conversation}
      call={call}
      canOpenSource={session.project === projectFolder}
      onShowSpan={(span) => setSelection({ event, highlight: span })}
    >
      <SendToHost sessionId={session.id} conversation={conversation} call={call} />
    </Inspector>
  ) : (
    <EmptyState icon={MousePointerClick} title="No call to inspect">
      {trace.calls.length === 0 ? 'This conversation calls no tool.' : 'Choose one on the left.'}
    </EmptyState>
  );

  return (
    <SplitPanes
      id="session"
      panes={[
        { id: 'transcript', content: transcript, minSize: 260 },
        { id: 'inspector', content: inspector, defaultSize: '46%', minSize: 300 },
      ]}
    />
  );
}

function NoSession(): ReactNode {
  // Or the search field gets the focus, keeps it through the import, and swallows J and K.
  const importButton = useFirstFocus<HTMLButtonElement>();
  return (
    <EmptyState
      icon={MessagesSquare}
      title="See why each call passed or failed"
      actions={
        <Button
          ref={importButton}
          variant="primary"
          icon={Import}
          onClick={() => runCommand(IMPORT)}
        >
          Import a recording
        </Button>
      }
    >
      Drop a recording or a scenario here. Its calls are checked against the project’s tool classes,
      and nothing is sent anywhere.
    </EmptyState>
  );
}
