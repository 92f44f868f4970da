import { AppWindow, Send } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import type { ReactNode } from 'react';
import type { Conversation } from '../../app/conversation/conversation.ts';
import type { CallTrace } from '../../app/engine/trace.ts';
import { useCall } from '../api/hooks.ts';
import { useCommand } from '../shell/command.ts';
import { useProjectState } from '../shell/use-project.ts';
import { Button, Section } from '../ui/index.ts';
import styles from './Host.module.css';
import { RunView } from './RunView.tsx';
import { SendDialog } from './SendDialog.tsx';

interface SendToHostProps {
  /** Given for a stored session. Without it, the call goes by the contract with its unsaved edits. */
  sessionId?: number;
  conversation: Conversation;
  call: CallTrace;
}

/** Takes one call live, after asking, and shows what came of it. */
export function SendToHost({ sessionId, conversation, call }: SendToHostProps): ReactNode {
  const folder = useProjectState()?.project?.folder;
  const slot =
    sessionId === undefined ? `${folder}:${call.function}` : `${sessionId}:${call.event}`;
  const { data: run } = useCall('host.run', { slot }, { refreshOn: ['host.runChanged'] });
  const [askingSlot, setAskingSlot] = useState<string>();
  const outcome = useRef<HTMLDivElement>(null);
  const followedSlot = useRef<string>(undefined);
  // The section ends a long pane, so the outcome of a call sent from here would be out of sight.
  useEffect(() => {
    if (run && run.slot === followedSlot.current)
      outcome.current?.scrollIntoView({ block: 'nearest' });
    else followedSlot.current = undefined;
  }, [run]);

  function ask(): void {
    followedSlot.current = slot;
    setAskingSlot(slot);
  }
  const canSend = isSendable(call);
  useCommand('host.send', ask, canSend);
  if (!canSend && !run) return null;

  const isBrowser = call.request?.kind === 'browser';
  const from = sessionId === undefined ? { conversation } : { sessionId };
  return (
    <Section
      title="Live call"
      actions={
        <Button size="small" icon={isBrowser ? AppWindow : Send} disabled={!canSend} onClick={ask}>
          {isBrowser ? 'Answer as the page…' : 'Send to host…'}
        </Button>
      }
    >
      <div ref={outcome} className={styles.stack} aria-live="polite">
        {run ? (
          <RunView run={run} />
        ) : (
          <p className={styles.note}>
            {isBrowser
              ? 'This runs in the page, so it is never posted. Type a result to have it checked.'
              : 'Make this call to your running application. You are asked first.'}
          </p>
        )}
      </div>
      {askingSlot === slot && (
        <SendDialog
          slot={slot}
          source={{ from, event: call.event, grounding: call.policy }}
          onClose={() => setAskingSlot(undefined)}
        />
      )}
    </Section>
  );
}

/** A host check's recorded refusal is no bar, since a live call asks again. */
function isSendable({ verdict, request, findings }: CallTrace): boolean {
  if (verdict === 'rejected') return findings.some(({ code }) => code === 'host_refused');
  return request?.kind !== 'function';
}
