import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { callsOf, slotsOf, writeChatText } from '../../app/conversation/chat-text.ts';
import type { CallEvent, Conversation, MessageEvent } from '../../app/conversation/conversation.ts';
import { useAction, useCall } from '../api/hooks.ts';
import { FunctionName } from '../conversation/FunctionName.tsx';
import { Button, Dialog, IconButton, TextArea } from '../ui/index.ts';
import styles from './Recorder.module.css';

interface PasteChatDialogProps {
  session: number;
  conversation: Conversation;
  onClose: () => void;
}

export function PasteChatDialog({
  session,
  conversation,
  onClose,
}: PasteChatDialogProps): ReactNode {
  const [text, setText] = useState(() => writeChatText(conversation.events));
  // The user's own placing, which holds until the text changes.
  const [moved, setMoved] = useState(text ? slotsOf(conversation) : undefined);
  const preview = useCall('recorder.previewChat', { session, text }, { keepPrevious: true });
  const place = useAction('recorder.placeChat', { onSuccess: onClose });
  const messages = preview.data?.messages ?? [];
  const slots = moved ?? preview.data?.slots ?? [];

  /** Calls keep their order, so one that passes another takes it along. */
  function move(call: number, slot: number): void {
    if (slot < 0 || slot > messages.length) return;
    setMoved(
      slots.map((other, index) =>
        index === call ? slot : index < call ? Math.min(other, slot) : Math.max(other, slot),
      ),
    );
  }

  return (
    <Dialog
      wide
      title="Paste chat text"
      description="With the user's words, the calls can be checked for invented values. Each call is placed after the message that holds its values; move any that is not where it was made."
      onClose={onClose}
      onSubmit={() => place.mutate({ session, text, slots })}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button
            type="submit"
            variant="primary"
            busy={place.isPending}
            disabled={!preview.data || preview.isPlaceholderData}
          >
            Place the chat
          </Button>
        </>
      }
    >
      <div className={styles.columns}>
        <TextArea
          label="Chat text"
          rows={14}
          placeholder={'User: Set the blue mug to 40\nAssistant: Done.'}
          hint="Start each message with User: or Assistant:"
          error={(place.error ?? preview.error)?.message}
          value={text}
          onValueChange={(typed) => {
            setText(typed);
            setMoved(undefined);
          }}
        />
        <Order calls={callsOf(conversation)} messages={messages} slots={slots} onMove={move} />
      </div>
    </Dialog>
  );
}

interface OrderProps {
  calls: CallEvent[];
  messages: MessageEvent[];
  slots: number[];
  onMove: (call: number, slot: number) => void;
}

function Order({ calls, messages, slots, onMove }: OrderProps): ReactNode {
  const callRows = calls.map((call, index) => {
    const slot = slots[index] ?? messages.length;
    const row = (
      <li key={`call ${index}`} className={styles.call}>
        <FunctionName name={call.function} />
        <IconButton
          icon={ChevronUp}
          size="small"
          label={`Move call ${index + 1} earlier`}
          onClick={() => onMove(index, slot - 1)}
        />
        <IconButton
          icon={ChevronDown}
          size="small"
          label={`Move call ${index + 1} later`}
          onClick={() => onMove(index, slot + 1)}
        />
      </li>
    );
    return { row, rank: slot };
  });
  const messageRows = messages.map(({ kind, text }, index) => {
    const row = (
      <li key={`message ${index}`} className={styles.message}>
        <b>{kind === 'user' ? 'User' : 'Assistant'}</b> {text}
      </li>
    );
    return { row, rank: index + 0.5 };
  });
  return (
    <ol className={styles.order} aria-label="The chat with its calls">
      {[...callRows, ...messageRows].sort((a, b) => a.rank - b.rank).map(({ row }) => row)}
    </ol>
  );
}
