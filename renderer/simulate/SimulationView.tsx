import { Bookmark, MousePointerClick, Plus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { CallEvent } from '../../app/conversation/conversation.ts';
import type { CallTrace, Span } from '../../app/engine/trace.ts';
import { useCall } from '../api/hooks.ts';
import { Inspector } from '../conversation/Inspector.tsx';
import { runCommand } from '../shell/command.ts';
import { Badge, Button, EmptyState, IconButton, LoadingState, SplitPanes } from '../ui/index.ts';
import { NEW } from './commands.ts';
import { Composer } from './composer/Composer.tsx';
import { useDraft } from './composer/use-draft.ts';
import { ConversationPane } from './ConversationPane.tsx';
import { MockDialog } from './MockDialog.tsx';
import { SetupPane } from './setup/SetupPane.tsx';
import type { SimulationState } from './use-simulation.ts';

export function SimulationView({ id }: { id: number }): ReactNode {
  const { data, error } = useCall(
    'simulation.get',
    { id },
    { refreshOn: ['simulation.changed', 'project.changed'] },
  );
  if (data && !error) return <OpenSimulation state={data} />;
  if (!error) return <LoadingState />;
  const action = (
    <Button variant="primary" icon={Plus} onClick={() => runCommand(NEW)}>
      {NEW.title}
    </Button>
  );
  return (
    <EmptyState title="The simulation did not open" actions={action}>
      {error.message}
    </EmptyState>
  );
}

/** What the inspector shows, until another call is made. */
interface Selection {
  subject?: number | 'draft';
  highlight?: Span;
  callCount?: number;
}

function OpenSimulation({ state }: { state: SimulationState }): ReactNode {
  const { conversation, trace } = state;
  const callCount = trace.calls.length;
  const [chosen, setChosen] = useState<Selection>({});
  const { subject = trace.calls.at(-1)?.event, highlight } =
    chosen.callCount === callCount ? chosen : {};
  const select = (next: Selection): void => setChosen({ ...next, callCount });
  const draft = useDraft(state.id);
  const onShowSpan = (span: Span): void => select({ subject, highlight: span });

  const preview = subject === 'draft' ? draft.preview : undefined;
  const call = trace.calls.find(({ event }) => event === subject);
  const event = call && conversation.events[call.event];
  let inspector = (
    <EmptyState icon={MousePointerClick} title="No call to inspect">
      Each call’s steps and evidence show here.
    </EmptyState>
  );
  if (preview) {
    const events = [...conversation.events.slice(0, preview.call.event), preview.event];
    inspector = (
      <Inspector
        conversation={{ ...conversation, events }}
        call={preview.call}
        actions={<Badge>Draft</Badge>}
        onShowSpan={onShowSpan}
      />
    );
  } else if (call && event?.kind === 'call') {
    const actions = event.result && <SaveMock event={event} call={call} />;
    inspector = <Inspector {...{ conversation, call, actions, onShowSpan }} />;
  }

  const transcript = (
    <ConversationPane
      state={state}
      selectedEvent={call?.event}
      highlight={highlight}
      onSelectCall={(index) => select({ subject: index })}
    />
  );
  const composer = (
    <Composer
      state={state}
      draft={draft}
      onInspectDraft={(isOn) => select({ subject: isOn ? 'draft' : undefined })}
    />
  );
  const stage = (
    <SplitPanes
      id="simulation.stage"
      orientation="vertical"
      panes={[
        { id: 'transcript', content: transcript, minSize: 160 },
        { id: 'composer', content: composer, defaultSize: 300, minSize: 160 },
      ]}
    />
  );
  return (
    <SplitPanes
      id="simulation"
      panes={[
        {
          id: 'setup',
          content: <SetupPane state={state} />,
          defaultSize: 264,
          minSize: 220,
          collapsible: true,
        },
        { id: 'stage', content: stage, minSize: 400 },
        { id: 'inspector', content: inspector, defaultSize: '35%', minSize: 300 },
      ]}
    />
  );
}

function SaveMock({ event, call }: { event: CallEvent; call: CallTrace }): ReactNode {
  const [start, setStart] = useState<CallEvent>();
  return (
    <>
      <IconButton
        icon={Bookmark}
        label="Save as a mock…"
        onClick={() => setStart({ ...event, arguments: call.request?.body ?? event.arguments })}
      />
      {start && <MockDialog start={start} onClose={() => setStart(undefined)} />}
    </>
  );
}
