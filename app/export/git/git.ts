import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';

export interface GitResult {
  /** Undefined when git failed. */
  output?: Buffer;
  /** Why it failed, in git's words. */
  complaint: string;
  isInstalled: boolean;
}

/**
 * Runs a plumbing command with no shell. A repository's own settings can name programs, so the file
 * monitor is off, and so is every transport, through which a partial clone would fetch a missing object.
 */
export function git(folder: string, args: string[], input?: string): GitResult {
  const run = spawnSync('git', ['-C', folder, '-c', 'core.fsmonitor=', ...args], {
    input,
    // Windows looks for a program in the working directory first, which may be the project.
    cwd: dirname(process.execPath),
    // A git hook sets GIT_DIR, which would overrule the folder.
    env: {
      ...process.env,
      GIT_DIR: undefined,
      GIT_WORK_TREE: undefined,
      GIT_ALLOW_PROTOCOL: '',
      GIT_NO_LAZY_FETCH: '1',
    },
    maxBuffer: 2 ** 30,
    windowsHide: true,
  });
  const isInstalled = (run.error as NodeJS.ErrnoException | undefined)?.code !== 'ENOENT';
  if (run.status === 0) return { output: run.stdout, complaint: '', isInstalled };
  const [said = ''] = run.error ? [run.error.message] : run.stderr.toString().split('\n');
  return {
    complaint: isInstalled ? said.replace(/^(?:fatal|error): |\.$/g, '') : 'git is not installed',
    isInstalled,
  };
}
