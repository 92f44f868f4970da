import { MessageSquarePlus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Conversation } from '../../app/conversation/conversation.ts';
import type { SessionSummary } from '../../app/store/session.ts';
import { useCommand } from '../shell/command.ts';
import { Button } from '../ui/index.ts';
import { PASTE_CHAT } from './commands.ts';
import { PasteChatDialog } from './PasteChatDialog.tsx';

interface PasteChatButtonProps {
  session: SessionSummary;
  conversation: Conversation;
}

/** Only for a session of the recorder or the sandbox, which see calls but no chat. */
export function PasteChatButton({ session, conversation }: PasteChatButtonProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const isRecorded =
    session.origin === 'recorded' && ['recorder', 'sandbox'].includes(session.source ?? '');
  useCommand(PASTE_CHAT.id, () => setOpen(true), isRecorded);
  if (!isRecorded) return null;
  return (
    <>
      <Button size="small" icon={MessageSquarePlus} onClick={() => setOpen(true)}>
        Paste chat
      </Button>
      {isOpen && (
        <PasteChatDialog
          session={session.id}
          conversation={conversation}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
