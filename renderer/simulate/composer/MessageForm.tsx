import { KeyRound, Send } from 'lucide-react';
import { useState } from 'react';
import type { KeyboardEvent, ReactNode } from 'react';
import { useAction } from '../../api/hooks.ts';
import { Button, Spacer, TextArea, toastError, useFirstFocus } from '../../ui/index.ts';
import styles from '../Simulate.module.css';
import type { SimulationState } from '../use-simulation.ts';
import { SecretDialog } from './SecretDialog.tsx';

interface MessageFormProps {
  state: SimulationState;
  speaker: 'user' | 'assistant';
  text: string;
  onTextChange: (text: string) => void;
}

export function MessageForm({ state, speaker, text, onTextChange }: MessageFormProps): ReactNode {
  const { id, isBusy } = state;
  const [isAddingSecret, setAddingSecret] = useState(false);
  const field = useFirstFocus<HTMLTextAreaElement>();
  const say = useAction('simulation.say', {
    onError(error) {
      onTextChange(say.variables?.text ?? '');
      toastError(error);
    },
  });
  const canSend = text.trim() !== '' && !isBusy;

  function send(): void {
    if (!canSend) return;
    say.mutate({ id, role: speaker, text: text.trim() });
    onTextChange('');
    field.current?.focus();
  }
  function sendOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    send();
  }

  return (
    <div className={styles.form}>
      <TextArea
        ref={field}
        hideLabel
        className={styles.message}
        label={`The ${speaker}’s words`}
        placeholder={placeholderFor(speaker, state)}
        value={text}
        onValueChange={onTextChange}
        onKeyDown={sendOnEnter}
      />
      <div className={styles.footer}>
        {speaker === 'user' && (
          <Button variant="ghost" icon={KeyRound} onClick={() => setAddingSecret(true)}>
            Add a secret…
          </Button>
        )}
        <Spacer />
        <span className={styles.muted}>Enter sends</span>
        <Button variant="primary" icon={Send} disabled={!canSend} onClick={send}>
          Send
        </Button>
      </div>
      {isAddingSecret && (
        <SecretDialog
          id={id}
          onAdded={(reference) => onTextChange(`${text.trimEnd()} ${reference} `.trimStart())}
          onClose={() => setAddingSecret(false)}
        />
      )}
    </div>
  );
}

function placeholderFor(speaker: string, { card, trace, player }: SimulationState): string {
  if (speaker === 'assistant') return 'What the assistant says. Its words ground nothing.';
  if (card !== undefined && !trace.calls.at(-1)?.card?.isConsent)
    return 'Accept or decline the card, or type an answer to it.';
  return player === 'hand'
    ? 'What the user says. Then make the model’s call in the Call tab.'
    : 'What the user says.';
}
