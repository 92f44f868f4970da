import { FolderOpen } from 'lucide-react';
import type { ReactNode } from 'react';
import { runCommand } from '../shell/command.ts';
import { OPEN_EXAMPLE, OPEN_FOLDER } from '../shell/commands.ts';
import { useProjectState } from '../shell/use-project.ts';
import { Button, EmptyState, LoadingState } from '../ui/index.ts';
import { useDocuments } from './editor/use-documents.ts';
import { Workbench } from './Workbench.tsx';

export default function ContractsScreen(): ReactNode {
  const state = useProjectState();
  if (!state) return <LoadingState />;
  if (state.project)
    return <OpenProject key={state.project.folder} folder={state.project.folder} />;
  return (
    <EmptyState
      icon={FolderOpen}
      title="No project is open"
      actions={[OPEN_FOLDER, OPEN_EXAMPLE].map((command) => (
        <Button key={command.id} onClick={() => runCommand(command)}>
          {command.title}
        </Button>
      ))}
    >
      {state.problem}
    </EmptyState>
  );
}

function OpenProject({ folder }: { folder: string }): ReactNode {
  const documents = useDocuments(folder);
  return documents ? <Workbench documents={documents} /> : <LoadingState />;
}
