import { isProjectFile } from '../../project/sources.ts';
import type { ProjectSources } from '../../project/sources.ts';
import { UserError } from '../../user-error.ts';
import { git } from './git.ts';

/** The full id of a revision's commit, or a phrase that says why there is none. */
export function findCommit(
  folder: string,
  revision: string,
): { commit: string } | { cause: string } {
  const { output, complaint } = git(folder, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${revision}^{commit}`,
  ]);
  if (output) return { commit: output.toString().trim() };
  if (complaint.startsWith('not a git repository'))
    return { cause: `${folder} is not in a git repository` };
  return { cause: complaint || `the repository has no commit ${revision}` };
}

/** A folder's files as they were in a commit. They come straight from git's objects, so no filter or hook runs. */
export function revisionSources(folder: string, commit: string): ProjectSources {
  const entries = outputOf(folder, ['ls-tree', '-r', '-z', commit]).toString();
  // Mode 100... is a file; links and submodules hold no text.
  const blobs = new Map(
    Array.from(
      entries.matchAll(/(?<=^|\0)100\d+ blob (\w+)\t([^\0]+)/g),
      ([, id = '', path = '']) => [path, id],
    ),
  );
  const paths = [...blobs.keys()].filter(isProjectFile).toSorted();
  const contents = readBlobs(
    folder,
    paths.map((path) => blobs.get(path) ?? ''),
  );
  return {
    paths,
    read(path) {
      const id = blobs.get(path);
      const bytes =
        id === undefined ? undefined : (contents.get(id) ?? readBlobs(folder, [id]).get(id));
      if (!bytes)
        throw new UserError(`Cannot read ${path}: it is not in commit ${commit.slice(0, 7)}.`);
      return new TextDecoder().decode(bytes);
    },
  };
}

/** Each answer is the line `<id> blob <size>`, the bytes and a line end; or the line `<id> missing`. */
function readBlobs(folder: string, ids: string[]): Map<string, Buffer> {
  const output = outputOf(folder, ['cat-file', '--batch'], ids.map((id) => `${id}\n`).join(''));
  const contents = new Map<string, Buffer>();
  for (let offset = 0; offset < output.length;) {
    const start = output.indexOf('\n', offset) + 1;
    const [id = '', , size] = output.toString('latin1', offset, start - 1).split(' ');
    if (size === undefined)
      throw new UserError(`The object ${id} is not in this clone; fetch it first.`);
    contents.set(id, output.subarray(start, start + Number(size)));
    offset = start + Number(size) + 1;
  }
  return contents;
}

function outputOf(folder: string, args: string[], input?: string): Buffer {
  const { output, complaint } = git(folder, args, input);
  if (!output) throw new UserError(`Cannot read the revision: ${complaint}.`);
  return output;
}
