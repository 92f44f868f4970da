import { mergeContracts } from '../contract/contract.ts';
import type { Contract } from '../contract/contract.ts';
import type { Diagnostic, Severity } from '../contract/diagnostic.ts';
import { functionsOf } from '../contract/functions.ts';
import type { JavaProject } from '../java/project.ts';
import { markProfileTools } from '../profile/own-list.ts';
import { UserError } from '../user-error.ts';
import { readListedTools, readProfileTools } from './declared-tools.ts';
import { SETTINGS_FILE } from './settings/file.ts';
import type { SettingsFile } from './settings/file.ts';
import { applyPolicies } from './settings/policies.ts';
import type { Settings } from './settings/schema.ts';
import type { ProjectSources } from './sources.ts';

export interface Project {
  contract: Contract;
  /** What reading the files found. `checkProject` adds the rules. */
  diagnostics: Diagnostic[];
  settings: Settings;
  /** Absent when the project has no Java. */
  java?: JavaProject;
  sources: ProjectSources;
}

/** Tools that the command line adds to a project's own. */
interface ExtraTools {
  lists?: Contract[];
  profileTools?: string[];
}

/** Joins a project's Java, tool lists and settings. A faulty file is a diagnostic, and the rest is read. */
export async function readProject(
  sources: ProjectSources,
  extra: ExtraTools = {},
): Promise<Project> {
  const unreadable: Diagnostic[] = [];
  const [file, java] = await Promise.all([settingsOf(sources), javaOf(sources, unreadable)]);
  const lists = [...(extra.lists ?? []), ...readListedTools(sources, file)].map(markProfileTools);
  const joined = mergeContracts([
    ...(java ? [java.contract] : []),
    ...lists,
    await readProfileTools(file, lists, extra.profileTools),
  ]);
  const contract = applyPolicies(joined, file);
  const diagnostics = [
    ...(java?.diagnostics ?? []),
    ...unreadable,
    ...file.diagnostics,
    ...hiddenTools(contract),
  ];
  return { contract, diagnostics, settings: file.settings, java, sources };
}

/** Every diagnostic of the project, or `only` those of one severity, in the order of the files. */
export async function checkProject(project: Project, only?: Severity): Promise<Diagnostic[]> {
  const { java } = project;
  const diagnostics = project.diagnostics.filter(({ severity }) => !only || severity === only);
  if (!java) return diagnostics.toSorted(byPlace);
  const { checkJavaProject } = await import('../java/check.ts');
  const notFromJava = diagnostics.filter((diagnostic) => !java.diagnostics.includes(diagnostic));
  return [...checkJavaProject(java, only), ...notFromJava].sort(byPlace);
}

async function javaOf(
  sources: ProjectSources,
  unreadable: Diagnostic[],
): Promise<JavaProject | undefined> {
  if (!sources.paths.some((path) => path.endsWith('.java'))) return undefined;
  const { readJavaProject } = await import('../java/project.ts');
  function read(file: string): string {
    try {
      return sources.read(file);
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const start = { file, line: 1, column: 1, endLine: 1, endColumn: 1 };
      unreadable.push({
        ...start,
        severity: 'error',
        rule: 'unreadable-file',
        message: error.message,
      });
      return '';
    }
  }
  const paths = sources.paths.filter((path) => path !== SETTINGS_FILE);
  return await readJavaProject({ paths, read });
}

async function settingsOf(sources: ProjectSources): Promise<SettingsFile> {
  if (!sources.paths.includes(SETTINGS_FILE)) {
    return { settings: {}, diagnostics: [], report: () => undefined };
  }
  const { readSettings } = await import('./settings/read.ts');
  return readSettings(sources);
}

/** Tools of a list that lose their name to an earlier declaration. */
function hiddenTools(contract: Contract): Diagnostic[] {
  return contract.toolClasses
    .filter(({ source }) => source !== 'java')
    .flatMap(({ operations }) => operations)
    .flatMap((operation): Diagnostic[] => {
      const used = functionsOf(contract).get(operation.functionName);
      if (!used || used.operation === operation || !operation.location) return [];
      const message = `${operation.functionName} is already declared in ${used.toolClass.name}, so this one is not used.`;
      return [{ ...operation.location, severity: 'warning', rule: 'tool-list', message }];
    });
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}
