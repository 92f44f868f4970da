import { GitFork } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { Conversation } from '../../app/conversation/conversation.ts';
import { Compare } from '../compare/Compare.tsx';
import { useCommand } from '../shell/command.ts';
import { IconButton } from '../ui/index.ts';
import { COMPARE, FORK, SAVE_TEST } from './commands.ts';
import { ForkDialog } from './ForkDialog.tsx';
import { SaveTestDialog } from './SaveTestDialog.tsx';

interface SessionTools {
  /** For the transcript's rows. */
  renderActions: (event: number) => ReactNode;
  dialog: ReactNode;
}

/** Fork, compare and save as test, for any stored session on show. */
export function useSessionTools(
  id: number,
  conversation: Conversation,
  selectedEvent: number | undefined,
): SessionTools {
  // The element itself is kept, so that it stays on its own session if another opens behind it.
  const [dialog, setDialog] = useState<ReactNode>();
  const shared = { id, onClose: () => setDialog(undefined) };

  function fork(index = -1): void {
    const event = conversation.events[index];
    if (event) setDialog(<ForkDialog {...shared} index={index} event={event} />);
  }
  useCommand(FORK.id, () => fork(selectedEvent), selectedEvent !== undefined);
  useCommand(COMPARE.id, () => setDialog(<Compare {...shared} />));
  useCommand(SAVE_TEST.id, () =>
    setDialog(<SaveTestDialog {...shared} conversation={conversation} />),
  );

  return {
    dialog,
    renderActions: (index) => (
      <IconButton size="small" icon={GitFork} label="Fork here…" onClick={() => fork(index)} />
    ),
  };
}
