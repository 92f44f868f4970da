import type { Diagnostic } from '../contract/diagnostic.ts';
import { checkProject } from '../project/project.ts';
import type { Project } from '../project/project.ts';
import { UserError } from '../user-error.ts';
import type { Note } from './notes.ts';
import type { Target } from './targets.ts';
import type { ManifestOptions } from './targets/confiqure.ts';

export interface Exported {
  status: 'exported';
  text: string;
  losses: Note[];
  /** The project's files that go with a manifest. */
  sourcePaths: string[];
}

export type ExportOutcome =
  | Exported
  | { status: 'project_errors'; errors: Diagnostic[] }
  /** The project is sound, but the target would not take it. */
  | { status: 'refused'; refusals: Note[] };

export async function exportProject(
  project: Project,
  target: Target,
  options: ManifestOptions,
): Promise<ExportOutcome> {
  const errors = await checkProject(project, 'error');
  if (errors.length > 0) return { status: 'project_errors', errors };
  if (project.contract.toolClasses.length + project.contract.objects.length === 0) {
    throw new UserError(
      `There is nothing to export: ${options.folder ?? 'the project'} has no tool class, object or tool list.`,
    );
  }
  if (target === 'confiqure') {
    const { writeConfiqure } = await import('./targets/confiqure.ts');
    return { status: 'exported', ...writeConfiqure(project, options) };
  }
  const { exportContract } = await import('./export-contract.ts');
  const { text, losses, refusals } = exportContract(project.contract, target);
  return refusals.length > 0
    ? { status: 'refused', refusals }
    : { status: 'exported', text, losses, sourcePaths: [] };
}
