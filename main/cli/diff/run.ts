import { diffContracts } from '../../../app/export/diff/diff-contracts.ts';
import { isFolder, loadVersion } from '../../../app/export/diff/versions.ts';
import type { Project } from '../../../app/project/project.ts';
import { UserError } from '../../../app/user-error.ts';
import { ExitStatus } from '../exit-status.ts';
import { describeDiagnostic } from '../terminal.ts';
import { jsonReport, textReport } from './report.ts';

export interface DiffOptions {
  project?: string;
  format: 'text' | 'json';
}

export async function runDiff(
  oldName: string,
  newName: string,
  recordings: string[],
  options: DiffOptions,
): Promise<ExitStatus> {
  const folder = options.project ?? [newName, oldName].find(isFolder) ?? '.';
  const before = await loadVersion(oldName, folder);
  const after = await loadVersion(newName, folder);
  reportErrors(before, oldName);
  const isNewBroken = reportErrors(after, newName);
  if (
    !isNewBroken &&
    [before, after].every(
      ({ contract }) => contract.toolClasses.length + contract.objects.length === 0,
    )
  ) {
    throw new UserError(
      `There is nothing to compare: neither ${oldName} nor ${newName} has a tool class, object or tool list.`,
    );
  }

  const changes = diffContracts(before.contract, after.contract);
  const replayed =
    recordings.length === 0
      ? undefined
      : await (
          await import('./calls.ts')
        ).changedCalls(before.contract, after.contract, recordings);
  process.stdout.write((options.format === 'json' ? jsonReport : textReport)(changes, replayed));

  if (replayed?.hadProblems) return ExitStatus.couldNotRun;
  const breaks =
    changes.some(({ impact }) => impact === 'breaking') ||
    replayed?.calls.some(({ effect }) => effect === 'breaks');
  return breaks || isNewBroken ? ExitStatus.findings : ExitStatus.clean;
}

/** True when there were any. */
function reportErrors({ diagnostics }: Project, name: string): boolean {
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return false;
  console.error(
    [
      `${name} could be read only in part, so the comparison may be wrong:`,
      ...errors.map(describeDiagnostic),
    ].join('\n'),
  );
  return true;
}
