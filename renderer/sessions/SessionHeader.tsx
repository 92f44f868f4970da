import {
  Columns2,
  Download,
  Ellipsis,
  FileCheck,
  FlaskConical,
  GitFork,
  Pencil,
  Trash2,
} from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import type { SessionSummary } from '../../app/store/session.ts';
import { useAction } from '../api/hooks.ts';
import { useCommand } from '../shell/command.ts';
import { CommandMenuItem } from '../shell/CommandButton.tsx';
import { COMPARE, CONTINUE, FORK, openSimulation, SAVE_TEST } from '../simulate/commands.ts';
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
  toastError,
} from '../ui/index.ts';
import type { Tone } from '../ui/index.ts';
import { deleteSession, exportSession } from './actions.ts';
import { DELETE, EDIT, EXPORTS } from './commands.ts';
import { EditDialog } from './EditDialog.tsx';
import styles from './SessionHeader.module.css';

interface SessionHeaderProps {
  session: SessionSummary;
  /** Something that its calls depend on has changed since it first ran. */
  contractChanged: boolean;
  showsFirstRun: boolean;
  onToggleFirstRun: () => void;
  children: ReactNode;
}

export function SessionHeader(props: SessionHeaderProps): ReactNode {
  const { session, contractChanged, showsFirstRun, onToggleFirstRun, children } = props;
  const { id, title, tags, note, source, createdAt, deletedAt } = session;
  // Its own copy, since an import may open another session behind the dialog.
  const [editing, setEditing] = useState<SessionSummary>();
  useCommand(EDIT.id, () => setEditing(session));
  useCommand(DELETE.id, () => deleteSession(session), deletedAt === null);
  const isSimulation = session.origin === 'simulated';
  useCommand(CONTINUE.id, () => openSimulation(id), isSimulation);
  const restore = useAction('session.restore', { onError: toastError });
  useCommand(EXPORTS.scenario.id, () => exportSession({ id, format: 'scenario' }));
  useCommand(EXPORTS.openai.id, () => exportSession({ id, format: 'openai' }));
  useCommand(EXPORTS.anthropic.id, () => exportSession({ id, format: 'anthropic' }));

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
          {isSimulation && <CommandMenuItem command={CONTINUE} icon={FlaskConical} />}
          <CommandMenuItem command={FORK} icon={GitFork} />
          <CommandMenuItem command={COMPARE} icon={Columns2} />
          <CommandMenuItem command={SAVE_TEST} icon={FileCheck} />
          <MenuSeparator />
          {Object.values(EXPORTS).map((command) => (
            <CommandMenuItem key={command.id} command={command} icon={Download} />
          ))}
          <MenuSeparator />
          <CommandMenuItem command={DELETE} icon={Trash2} disabled={deletedAt !== null} />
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
      {deletedAt !== null && (
        <Banner tone="warning" action="Restore" onAction={() => restore.mutate({ ids: [id] })}>
          This session is deleted.
        </Banner>
      )}
      {showsFirstRun && (
        <Banner tone="warning" action="Show as it runs now" onAction={onToggleFirstRun}>
          Judged by the contract that it first ran against.
        </Banner>
      )}
      {contractChanged && !showsFirstRun && (
        <Banner tone="accent" action="Show as first run" onAction={onToggleFirstRun}>
          The contract has changed since this first ran.
        </Banner>
      )}
      {editing && <EditDialog session={editing} onClose={() => setEditing(undefined)} />}
    </>
  );
}

interface BannerProps {
  tone: Tone;
  action: string;
  onAction: () => void;
  children: ReactNode;
}

function Banner({ tone, action, onAction, children }: BannerProps): ReactNode {
  const button = (
    <Button variant="link" onClick={onAction}>
      {action}
    </Button>
  );
  return (
    <div className={styles.banner}>
      <Notice tone={tone} action={button}>
        {children}
      </Notice>
    </div>
  );
}
