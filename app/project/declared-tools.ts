import { posix } from 'node:path';
import { emptyContract } from '../contract/contract.ts';
import type { Contract } from '../contract/contract.ts';
import { readToolList, ToolListError } from '../schema/tool-list.ts';
import { UserError } from '../user-error.ts';
import type { KeyPath, SettingsFile } from './settings/file.ts';
import type { ProjectSources } from './sources.ts';

/** The tool lists that the settings name, in their order. One that is broken is reported and left out. */
export function readListedTools(sources: ProjectSources, file: SettingsFile): Contract[] {
  const paths = toolListPaths(file.settings);
  return paths.flatMap((path, index) => {
    if (paths.indexOf(path) < index) return [];
    try {
      return readToolList(sources.read(path), path);
    } catch (error) {
      if (error instanceof ToolListError && error.location) {
        const message = `${error.reason.replace(/^t/, 'T')}.`;
        file.diagnostics.push({ ...error.location, severity: 'error', rule: 'tool-list', message });
      } else {
        reportRefusal(error, ['toolLists', index], file);
      }
      return [];
    }
  });
}

export function toolListPaths({ toolLists = [] }: SettingsFile['settings']): string[] {
  return toolLists.map((path) => posix.normalize(path.replaceAll('\\', '/')));
}

/** The command line's list, when there is one, takes the place of the settings'. */
export async function readProfileTools(file: SettingsFile, names?: string[]): Promise<Contract> {
  if (names) return await profileContract(names);
  if (!file.settings.profileTools) return emptyContract();
  try {
    return await profileContract(file.settings.profileTools);
  } catch (error) {
    reportRefusal(error, ['profileTools'], file);
    return emptyContract();
  }
}

async function profileContract(names: string[]): Promise<Contract> {
  throw new UserError(`This version has no profile tools to offer (${names.join(', ')}).`);
}

function reportRefusal(error: unknown, keys: KeyPath, file: SettingsFile): void {
  if (!(error instanceof UserError)) throw error;
  file.report('error', keys, error.message);
}
