import { Ellipsis, Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { SessionSummary } from '../../app/store/session.ts';
import { useCommand } from '../shell/command.ts';
import { CommandMenuItem } from '../shell/CommandButton.tsx';
import {
  Badge,
  Button,
  IconButton,
  Menu,
  MenuLabel,
  MenuSeparator,
  Notice,
  PaneHeader,
  TextView,
} from '../ui/index.ts';
import { deleteSession } from './actions.ts';
import { DELETE, EDIT } from './commands.ts';
import { EditDialog } from './EditDialog.tsx';
import styles from './SessionHeader.module.css';

interface SessionHeaderProps {
  session: SessionSummary;
  /** It first ran against a contract that judged it differently. */
  contractChanged: boolean;
  showsFirstRun: boolean;
  onToggleFirstRun: () => void;
  children: ReactNode;
}

export function SessionHeader(props: SessionHeaderProps): ReactNode {
  const { session, contractChanged, showsFirstRun, onToggleFirstRun, children } = props;
  const { title, tags, note, source, createdAt } = session;
  const [isEditing, setEditing] = useState(false);
  useCommand(EDIT.id, () => setEditing(true));
  useCommand(DELETE.id, () => deleteSession(session));

  return (
    <>
      <PaneHeader title={title}>
        {children}
        <Menu align="end" trigger={<IconButton icon={Ellipsis} label="Session actions" />}>
          <MenuLabel>
            {[source, new Date(createdAt).toLocaleString()].filter(Boolean).join(' · ')}
          </MenuLabel>
          <CommandMenuItem command={EDIT} icon={Pencil} />
          <MenuSeparator />
          <CommandMenuItem command={DELETE} icon={Trash2} />
        </Menu>
      </PaneHeader>
      {(note || tags.length > 0) && (
        <div className={styles.details}>
          {note && <TextView className={styles.note} text={note} maxLines={3} />}
          {tags.map((tag) => (
            <Badge key={tag}>#{tag}</Badge>
          ))}
        </div>
      )}
      {(contractChanged || showsFirstRun) && (
        <div className={styles.notice}>
          <Notice
            tone="accent"
            action={
              <Button variant="link" onClick={onToggleFirstRun}>
                {showsFirstRun ? 'Show as it runs now' : 'Show as first run'}
              </Button>
            }
          >
            {showsFirstRun
              ? 'Judged by the contract that it first ran against.'
              : 'The contract has changed how this runs.'}
          </Notice>
        </div>
      )}
      {isEditing && <EditDialog session={session} onClose={() => setEditing(false)} />}
    </>
  );
}
