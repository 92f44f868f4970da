import { posix } from 'node:path';
import { emptyContract } from '../contract/contract.ts';
import type { Contract } from '../contract/contract.ts';
import { hasProfileTools } from '../profile/own-list.ts';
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

/**
 * The command line's names, when there are any, take the place of the settings'. A list of the
 * user's own profile tools takes the place of the whole catalog.
 */
export async function readProfileTools(
  file: SettingsFile,
  lists: Contract[],
  names?: string[],
): Promise<Contract> {
  const chosen = names ?? file.settings.profileTools;
  const hasOwnList = lists.some(hasProfileTools);
  if (!chosen && !hasOwnList) return emptyContract();
  const { catalogContract, unlistedTools } = await import('../profile/catalog.ts');
  let catalog = emptyContract();
  try {
    catalog = catalogContract(chosen ?? []);
  } catch (error) {
    if (names) throw error;
    reportRefusal(error, ['profileTools'], file);
  }
  if (!hasOwnList) return catalog;
  if (file.settings.profileTools) {
    const message = 'A tool list holds the profile tools, so this setting is not used.';
    file.report('warning', ['profileTools'], message);
  }
  return unlistedTools(lists);
}

function reportRefusal(error: unknown, keys: KeyPath, file: SettingsFile): void {
  if (!(error instanceof UserError)) throw error;
  file.report('error', keys, error.message);
}
