import { Option } from 'commander';

/** The options that add tools to a project's own, shared by the commands that read a contract. */
export interface ContractOptions {
  tools?: string[];
  profileTools?: string;
}

export function toolsOption(): Option {
  return new Option('--tools <file>', 'a JSON Schema tool list; may be repeated').argParser(
    (file, earlier: string[] | undefined) => [...(earlier ?? []), file],
  );
}

export function profileToolsOption(): Option {
  return new Option(
    '--profile-tools <list>',
    "Configure's profile tools: default, or names such as gmail,email.send,commit",
  );
}

/** The working directory is the project only when nothing else names a source of tools. */
export function projectFolder(
  named: string | undefined,
  options: ContractOptions,
): string | undefined {
  return named ?? (options.tools || options.profileTools !== undefined ? undefined : '.');
}
