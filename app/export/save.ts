import { mkdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { parseRounded } from '../json/parse.ts';
import { isJsonObject } from '../json/value.ts';
import { readBytes } from '../project/disk.ts';
import { explainFileErrors } from '../project/file-error.ts';
import { projectPath, realFolder, realPathInside } from '../project/paths.ts';
import { isProjectFile } from '../project/sources.ts';
import { elementsOf } from '../schema/subschemas.ts';
import { UserError } from '../user-error.ts';
import type { Exported } from './export-project.ts';
import { TARGETS } from './targets.ts';
import type { Target } from './targets.ts';

const SOURCES_FOLDER = 'sources';

/** Writes an export to a file, or into a folder under its usual name. Says what was written. */
export function saveExport(
  { text, sourcePaths }: Exported,
  target: Target,
  out: string,
  projectFolder?: string,
): string {
  return explainFileErrors(`Cannot write ${out}`, () => {
    const isFolder =
      /[/\\]$/.test(out) ||
      statSync(out, { throwIfNoEntry: false })?.isDirectory() ||
      (target === 'confiqure' && !out.endsWith('.json'));
    const file = isFolder ? join(out, TARGETS[target].fileName) : out;
    const sources = join(dirname(file), SOURCES_FOLDER);
    const hasSources = projectFolder !== undefined && sourcePaths.length > 0;
    if (hasSources) saveSources(sourcePaths, projectFolder, sources, pathsListedIn(file));
    // Stubs are there to be filled in, and a second export would wipe that work.
    if (target === 'browser-handlers' && (textOf(file) ?? text) !== text) {
      throw new UserError(
        `${file} exists and may hold your own handlers; name another file, and merge the two.`,
      );
    }
    write(file, text);
    return hasSources ? `${file}, and its sources under ${sources}` : file;
  });
}

/** Copies each file byte for byte, and removes those that only the manifest being replaced listed. */
function saveSources(
  paths: string[],
  projectFolder: string,
  sources: string,
  earlierPaths: string[],
): void {
  const landsInProject = paths.some((path) => {
    const copy = projectPath(projectFolder, resolve(sources, path));
    return !copy.startsWith('../') && isProjectFile(copy);
  });
  if (landsInProject) {
    throw new UserError(
      `Copies in ${sources} would be read as the project's own sources; use a folder outside the project, or under build/ or target/.`,
    );
  }
  const contents = paths.map((path) => ({
    path,
    bytes: readBytes(projectFolder, path) ?? Buffer.of(),
  }));
  mkdirSync(sources, { recursive: true });
  const root = realFolder(sources);
  const stranger = contents.find(
    ({ path, bytes }) =>
      !earlierPaths.includes(path) && readBytes(root, path)?.equals(bytes) === false,
  );
  if (stranger)
    throw new UserError(
      `${join(sources, stranger.path)} is not from an earlier export, and would be overwritten; name another folder.`,
    );
  for (const path of earlierPaths) rmSync(realPathInside(root, path), { force: true });
  for (const { path, bytes } of contents) write(realPathInside(root, path), bytes);
}

function pathsListedIn(manifestFile: string): string[] {
  const manifest = parseRounded(textOf(manifestFile) ?? '');
  const files = isJsonObject(manifest) && manifest.changes ? elementsOf(manifest.files) : [];
  return files.flatMap((file) =>
    isJsonObject(file) && typeof file.path === 'string' ? file.path : [],
  );
}

function textOf(file: string): string | undefined {
  return statSync(file, { throwIfNoEntry: false })?.isFile()
    ? readFileSync(file, 'utf8')
    : undefined;
}

function write(file: string, content: string | Uint8Array): void {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, content);
}
