import { createHash } from 'node:crypto';
import { readBytes } from '../../project/disk.ts';
import { UserError } from '../../user-error.ts';
import { git } from './git.ts';

export interface WorkingCopy {
  /** Such as `refs/heads/main`; empty when HEAD is detached or there is no repository. */
  branch: string;
  /** Empty when there is none. */
  commit: string;
  /** By project-relative path. */
  blobIds: Map<string, string>;
}

/** Where a folder stands in git, and the id that each file would be committed under. This runs the repository's filters. */
export function readWorkingCopy(folder: string, paths: string[]): WorkingCopy {
  const { prefix, branch, commit } = headOf(folder);
  // Paths on standard input count from the repository's top. A quoted one may hold any character.
  const names = paths.map(
    (path) => `"${(prefix + path).replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"\n`,
  );
  const { output, complaint, isInstalled } = git(
    folder,
    ['hash-object', '--stdin-paths'],
    names.join(''),
  );
  if (!output && isInstalled)
    throw new UserError(`git could not hash the project's files: ${complaint}.`);
  const ids = output?.toString().split('\n');
  return {
    branch,
    commit,
    blobIds: new Map(paths.map((path, index) => [path, ids?.[index] ?? plainBlobId(folder, path)])),
  };
}

function headOf(folder: string): { prefix: string; branch: string; commit: string } {
  const ask = (...args: string[]): string[] | undefined =>
    git(folder, args).output?.toString().split('\n');
  const whole = ask(
    'rev-parse',
    '--show-prefix',
    'HEAD^{commit}',
    '--symbolic-full-name',
    'HEAD',
    '--',
  );
  if (whole) {
    const [prefix = '', commit = '', name = ''] = whole;
    return { prefix, commit, branch: name === 'HEAD' ? '' : name };
  }
  // No repository, or one whose branch has no commit yet.
  const [prefix] = ask('rev-parse', '--show-prefix') ?? [];
  const [branch = ''] = (prefix !== undefined && ask('symbolic-ref', 'HEAD')) || [];
  return { prefix: prefix ?? '', branch, commit: '' };
}

/** What git gives where no filter applies. */
function plainBlobId(folder: string, path: string): string {
  const bytes = readBytes(folder, path);
  if (!bytes) throw new UserError(`Cannot read ${path}: it does not exist.`);
  return createHash('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
}
