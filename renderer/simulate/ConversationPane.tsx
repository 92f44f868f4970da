import { Columns2, FileCheck, MessagesSquare, Plus } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import type { CallTrace, Span } from '../../app/engine/trace.ts';
import { useAction } from '../api/hooks.ts';
import { CallStepper } from '../conversation/CallStepper.tsx';
import { Transcript } from '../conversation/Transcript.tsx';
import { useCommand } from '../shell/command.ts';
import { CommandButton } from '../shell/CommandButton.tsx';
import { openSession } from '../shell/navigation.ts';
import { Button, IconButton, Pane, PaneHeader, toastError } from '../ui/index.ts';
import { Activity } from './Activity.tsx';
import { ACCEPT, COMPARE, DECLINE, NEW, SAVE_TEST } from './commands.ts';
import styles from './Simulate.module.css';
import { useSessionTools } from './use-session-tools.tsx';
import type { SimulationState } from './use-simulation.ts';

type Choice = 'accept' | 'decline';

interface ConversationPaneProps {
  state: SimulationState;
  selectedEvent: number | undefined;
  highlight: Span | undefined;
  onSelectCall: (event: number) => void;
}

export function ConversationPane({
  state,
  highlight,
  ...selection
}: ConversationPaneProps): ReactNode {
  const { id, title, conversation, trace, card, isBusy } = state;
  const tools = useSessionTools(id, conversation, selection.selectedEvent);
  const answer = useAction('simulation.answerCard', { onError: toastError });
  const disabled = isBusy || answer.isPending;
  const canAnswer = card !== undefined && !disabled;
  function answerCard(choice: Choice): void {
    if (canAnswer) answer.mutate({ id, event: card, answer: choice });
  }
  useCommand(ACCEPT.id, () => answerCard('accept'), canAnswer);
  useCommand(DECLINE.id, () => answerCard('decline'), canAnswer);

  function renderCardActions({ event }: CallTrace): ReactNode {
    if (event !== card) return undefined;
    function choose({ currentTarget }: MouseEvent, choice: Choice): void {
      // These buttons go with the answer, so the call's heading takes the focus.
      currentTarget.closest('li')?.querySelector<HTMLElement>('[data-call-heading]')?.focus();
      answerCard(choice);
    }
    return (
      <div className={styles.row}>
        <Button size="small" disabled={disabled} onClick={(click) => choose(click, 'decline')}>
          Decline
        </Button>
        <Button
          size="small"
          variant="primary"
          disabled={disabled}
          onClick={(click) => choose(click, 'accept')}
        >
          Accept
        </Button>
      </div>
    );
  }

  return (
    <Pane label="Transcript">
      <PaneHeader title={title}>
        <CallStepper trace={trace} {...selection} />
        <CommandButton command={SAVE_TEST} icon={FileCheck} />
        <CommandButton command={COMPARE} icon={Columns2} />
        <IconButton
          icon={MessagesSquare}
          label="Show in Sessions"
          onClick={() => openSession(id)}
        />
        <CommandButton command={NEW} icon={Plus} />
      </PaneHeader>
      <Transcript
        follow
        {...{ conversation, trace, highlight, renderCardActions, ...selection }}
        renderActions={tools.renderActions}
      />
      <Activity state={state} />
      {tools.dialog}
    </Pane>
  );
}
