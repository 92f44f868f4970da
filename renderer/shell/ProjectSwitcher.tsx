import { Braces, ChevronDown, FolderOpen, Store } from 'lucide-react';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { call } from '../api/client.ts';
import { useAction } from '../api/hooks.ts';
import { chooseFolder } from '../api/shell.ts';
import {
  Button,
  Dialog,
  Menu,
  MenuItem,
  MenuLabel,
  MenuSeparator,
  TextField,
  toast,
  toastError,
} from '../ui/index.ts';
import { useCommand } from './command.ts';
import { CommandMenuItem } from './CommandButton.tsx';
import { OPEN_EXAMPLE, OPEN_FOLDER } from './commands.ts';
import styles from './TopBar.module.css';
import { useProjectState } from './use-project.ts';

const APP_NAME = 'Toolclass Console';

export function ProjectSwitcher(): ReactNode {
  const { project, problem, recent = [] } = useProjectState() ?? {};
  const [isAskingForPath, setAskingForPath] = useState(false);

  useCommand(OPEN_EXAMPLE.id, () => call('project.openExample', {}));
  useCommand(OPEN_FOLDER.id, async () => {
    if (!chooseFolder) setAskingForPath(true);
    const folder = await chooseFolder?.();
    if (folder) await call('project.open', { folder });
  });
  useEffect(() => {
    document.title = project ? `${project.name} – ${APP_NAME}` : APP_NAME;
  }, [project]);
  useEffect(() => {
    if (problem) toast(problem, { tone: 'danger' });
  }, [problem]);

  const trigger = (
    <Button variant="ghost" className={styles.project} aria-description="Switch project">
      <Braces className={styles.mark} />
      <span className={styles.projectName}>{project?.name ?? APP_NAME}</span>
      <ChevronDown />
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <CommandMenuItem command={OPEN_FOLDER} icon={FolderOpen} />
        <CommandMenuItem command={OPEN_EXAMPLE} icon={Store} />
        {recent.length > 0 && (
          <>
            <MenuSeparator />
            <MenuLabel>Recent projects</MenuLabel>
          </>
        )}
        {recent.map(({ folder, name }) => (
          <MenuItem
            key={folder}
            checked={folder === project?.folder}
            detail={folder}
            onSelect={() => call('project.open', { folder }).catch(toastError)}
          >
            {name}
          </MenuItem>
        ))}
      </Menu>
      {isAskingForPath && <OpenByPathDialog onClose={() => setAskingForPath(false)} />}
    </>
  );
}

/** A page cannot show a folder dialog for the machine that serves it. */
function OpenByPathDialog({ onClose }: { onClose: () => void }): ReactNode {
  const [path, setPath] = useState('');
  const open = useAction('project.open', { onSuccess: onClose });
  // "Copy as path" on Windows, and a drag into a terminal, add quotes.
  const folder = path.trim().replace(/^(["'])(.*)\1$/, '$2');
  return (
    <Dialog
      title="Open folder"
      description="Its Java is read, never run."
      onClose={onClose}
      onSubmit={() => open.mutate({ folder })}
      footer={
        <>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" disabled={!folder} busy={open.isPending}>
            Open
          </Button>
        </>
      }
    >
      <TextField
        label="Folder"
        mono
        hint="Its path on the machine where toolclass serve runs."
        error={open.error?.message}
        value={path}
        onValueChange={setPath}
      />
    </Dialog>
  );
}
