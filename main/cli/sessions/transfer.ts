import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { describeProblem } from '../../../app/conversation/read.ts';
import { loadProject } from '../../../app/project/load.ts';
import { realFolder } from '../../../app/project/paths.ts';
import { exportSessions } from '../../../app/store/export.ts';
import { SessionImport } from '../../../app/store/import.ts';
import { moveSessions, projectFolders } from '../../../app/store/projects.ts';
import { secretDoubtOf } from '../../../app/store/secret-doubt.ts';
import type { ExportFormat } from '../../../app/store/session.ts';
import { UserError } from '../../../app/user-error.ts';
import { projectFolder } from '../contract-options.ts';
import type { ContractOptions } from '../contract-options.ts';
import { ExitStatus } from '../exit-status.ts';
import { readRecordings } from '../recordings.ts';
import { sessionTarget } from '../session-target.ts';
import { counted, describeDiagnostic, printable } from '../terminal.ts';
import { catchUp, print, projectsOf, withStore } from './library.ts';
import type { FormatOptions } from './library.ts';

interface ImportOptions extends FormatOptions, ContractOptions {
  project?: string;
}

export async function importFiles(files: string[], options: ImportOptions): Promise<void> {
  const { tools: toolFiles, profileTools } = options;
  const folder = projectFolder(options.project, options);
  const project = await loadProject({ folder, toolFiles, profileTools });
  for (const diagnostic of project.diagnostics) {
    if (diagnostic.severity === 'error') console.error(describeDiagnostic(diagnostic));
  }

  await withStore(async (store) => {
    const target = sessionTarget(project.contract, folder, options);
    const sessions = new SessionImport(store, { ...target, secretDoubt: secretDoubtOf(project) });
    for await (const item of readRecordings(files)) {
      if ('conversation' in item) {
        sessions.add(item.conversation, item.file);
      } else {
        console.error(printable(describeProblem(item.problem)));
        process.exitCode = ExitStatus.couldNotRun;
      }
    }
    sessions.flush();
    const { ids, added } = sessions;
    const known = ids.length > added ? `; ${ids.length - added} stored before` : '';
    print(options, { added, ids }, () => [`Imported ${counted(added, 'session')}${known}.`]);
  });
}

export function exportToOutput(ids: number[], { format }: { format: ExportFormat }): Promise<void> {
  return withStore(async (store) => {
    await catchUp(store, projectsOf(store, ids));
    process.stdout.write(await exportSessions(store, ids, format));
  });
}

export function move(from: string, to: string, options: FormatOptions): Promise<void> {
  return withStore((store) => {
    // The old path may by now be a link to the new one.
    const spellings = [resolve(from), existsSync(from) && realpathSync(from)];
    const old = spellings.find((folder) => folder && projectFolders(store).includes(folder));
    if (!old) throw new UserError(`No session belongs to ${resolve(from)}.`);
    const moved = moveSessions(store, old, realFolder(to));
    print(options, { moved }, () => [`Moved ${counted(moved, 'session')}.`]);
  });
}
