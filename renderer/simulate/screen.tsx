import type { ReactNode } from 'react';
import { useProjectState } from '../shell/use-project.ts';
import { EmptyState, LoadingState, usePreference } from '../ui/index.ts';
import { screen, useSimulationRequests } from './commands.ts';
import { SimulationView } from './SimulationView.tsx';
import { StartForm } from './StartForm.tsx';

export default function SimulateScreen(): ReactNode {
  const state = useProjectState();
  if (!state) return <LoadingState />;
  if (state.project)
    return <ProjectSimulation key={state.project.folder} folder={state.project.folder} />;
  return (
    <EmptyState icon={screen.icon} title="No project is open">
      Open a project to try its flows.
    </EmptyState>
  );
}

function ProjectSimulation({ folder }: { folder: string }): ReactNode {
  const [id, setId] = usePreference<number | null>(`simulation.${folder}`, null);
  useSimulationRequests(setId);
  return id === null ? <StartForm onStarted={setId} /> : <SimulationView key={id} id={id} />;
}
