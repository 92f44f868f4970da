import type { Diagnostic } from '../../../app/contract/diagnostic.ts';
import { loadProject } from '../../../app/project/load.ts';
import { checkProject, type Project } from '../../../app/project/project.ts';
import { ExitStatus } from '../exit-status.ts';
import { Output } from '../terminal.ts';
import { sarifReport } from './sarif.ts';
import { textReport } from './text.ts';

export interface CheckOptions {
  format: 'text' | 'json' | 'sarif';
}

export async function runCheck(folder: string, { format }: CheckOptions): Promise<ExitStatus> {
  const project = await loadProject({ folder });
  const diagnostics = await checkProject(project);
  await new Output(`${reportOf(format, diagnostics, project, folder)}\n`).flush();
  const hasError = diagnostics.some(({ severity }) => severity === 'error');
  return hasError ? ExitStatus.findings : ExitStatus.clean;
}

function reportOf(
  format: CheckOptions['format'],
  diagnostics: Diagnostic[],
  project: Project,
  folder: string,
): string {
  if (format === 'text') return textReport(diagnostics, project);
  const report = format === 'sarif' ? sarifReport(diagnostics, folder) : { diagnostics };
  return JSON.stringify(report, null, 2);
}
