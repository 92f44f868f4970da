import { exportProject } from '../../../app/export/export-project.ts';
import type { Note } from '../../../app/export/notes.ts';
import type { Target } from '../../../app/export/targets.ts';
import { loadProject } from '../../../app/project/load.ts';
import { realFolder } from '../../../app/project/paths.ts';
import { projectFolder } from '../contract-options.ts';
import type { ContractOptions } from '../contract-options.ts';
import { ExitStatus } from '../exit-status.ts';
import { counted, describeDiagnostic, printable } from '../terminal.ts';

export interface ExportCommandOptions extends ContractOptions {
  target: Target;
  out?: string;
  workspaceKey?: string;
}

export async function runExport(
  dir: string | undefined,
  options: ExportCommandOptions,
): Promise<ExitStatus> {
  const { target, out, workspaceKey, tools: toolFiles, profileTools } = options;
  const named = projectFolder(dir, options);
  const folder = named === undefined ? undefined : realFolder(named);
  const project = await loadProject({ folder, toolFiles, profileTools });
  const outcome = await exportProject(project, target, { folder, workspaceKey });

  if (outcome.status === 'project_errors') {
    console.error(outcome.errors.map(describeDiagnostic).join('\n'));
    console.error(
      `Nothing was exported: the project has ${counted(outcome.errors.length, 'error')}.`,
    );
    return ExitStatus.findings;
  }
  if (outcome.status === 'refused') {
    console.error(outcome.refusals.flatMap(describeRefusal).join('\n'));
    console.error('Nothing was exported.');
    return ExitStatus.findings;
  }

  if (out === undefined) process.stdout.write(outcome.text);
  else {
    const { saveExport } = await import('../../../app/export/save.ts');
    console.error(`Wrote ${saveExport(outcome, target, out, folder)}.`);
  }
  if (outcome.losses.length > 0)
    console.error(
      [`What ${target} leaves out or changes:`, ...outcome.losses.map(describeLoss)].join('\n'),
    );
  return ExitStatus.clean;
}

function describeRefusal({ message, places }: Note): string[] {
  return places.map(({ name, location }) =>
    location
      ? describeDiagnostic({
          ...location,
          severity: 'error',
          rule: 'export',
          message: `${name}: ${message}`,
        })
      : printable(`error: ${name}: ${message}`),
  );
}

function describeLoss({ message, places }: Note): string {
  return `  ${printable(message)}\n    ${printable(places.map(({ name }) => name).join(', '))}`;
}
