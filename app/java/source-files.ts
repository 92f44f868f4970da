import { type Dirent, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { messageOf, UserError } from '../user-error.ts';

/** A project's files, from a folder, a git revision or an editor's memory. */
export interface JavaSources {
  /** Project-relative, with forward slashes: those that `isSourceFile` accepts. */
  paths: readonly string[];
  read(path: string): string;
}

export const PUSH_CONFIG_FILE = 'confiqure.config.json';

const NEVER_SOURCE = /(^|\/)(\.[^/]+|node_modules)\//;
const TEST_SOURCES = /^tests?\/|(^|\/)src\/(test|(it|test\w+|\w+Tests?|\w+-tests?)\/java)\//;
const OUTPUT_FOLDER = /(^|\/)(target|build|out|bin|dist)\//;
/** Below one of these, `build` and `target` are package names. */
const PACKAGE_ROOT = /(^|\/)(src|com|org)\//;
const BUILD_TOOL_ROOT = /(^|\/)src\/[^/]+\/java\//;
const COMPILER_OUTPUT = /(^|\/)(target|build)\/(generated[\w-]*|classes|resources)\//;
const APPLICATION_SETTINGS = /(^|\/)application\.(properties|ya?ml)$/;

const BUILD_FILE = /(^|\/)(pom\.xml|build\.gradle(\.kts)?|libs\.versions\.toml)$/;

/** Whether a project-relative folder holds test sources, build output or other tools' files. */
export function isSkippedFolder(folder: string): boolean {
  const path = `${folder}/`;
  return (
    NEVER_SOURCE.test(path) ||
    TEST_SOURCES.test(path) ||
    comesFirst(OUTPUT_FOLDER, PACKAGE_ROOT, path) ||
    comesFirst(COMPILER_OUTPUT, BUILD_TOOL_ROOT, path)
  );
}

function comesFirst(pattern: RegExp, other: RegExp, path: string): boolean {
  const index = path.search(pattern);
  return index >= 0 && !other.test(path.slice(0, index + 1));
}

export function isApplicationSettings(path: string): boolean {
  return APPLICATION_SETTINGS.test(path);
}

export function isBuildFile(path: string): boolean {
  return BUILD_FILE.test(path);
}

/** Whether the Java reader wants a project-relative file: Java, Spring's settings, a build file or the push configuration. */
export function isSourceFile(path: string): boolean {
  const slash = path.lastIndexOf('/');
  return hasSourceName(path) && (slash < 0 || !isSkippedFolder(path.slice(0, slash)));
}

function hasSourceName(path: string): boolean {
  if (path.endsWith('.java')) return !path.startsWith('.') && !path.includes('/.');
  return path === PUSH_CONFIG_FILE || isApplicationSettings(path) || isBuildFile(path);
}

/** The source files of a folder, sorted. Links are not followed, so none leads outside it. */
export function listSourceFiles(root: string): string[] {
  const paths: string[] = [];
  const folders = [''];
  for (const folder of folders) {
    for (const entry of entriesOf(root, folder)) {
      const path = folder ? `${folder}/${entry.name}` : entry.name;
      if (entry.isFile() && hasSourceName(path)) paths.push(path);
      else if (entry.isDirectory() && !isSkippedFolder(path)) folders.push(path);
    }
  }
  return paths.sort();
}

function entriesOf(root: string, folder: string): Dirent[] {
  try {
    return readdirSync(join(root, folder), { withFileTypes: true });
  } catch (error) {
    // Such as a container's data volume, which the user's own build cannot read either.
    if (folder && !PACKAGE_ROOT.test(`${folder}/`)) return [];
    throw new UserError(`Cannot read the folder ${join(root, folder)}: ${messageOf(error)}`);
  }
}

export function folderSources(root: string): JavaSources {
  return {
    paths: listSourceFiles(root),
    read(path) {
      try {
        return readFileSync(`${root}/${path}`, 'utf8').replace(/^\uFEFF/, '');
      } catch (error) {
        throw new UserError(`Cannot read ${path}: ${messageOf(error)}`);
      }
    },
  };
}
