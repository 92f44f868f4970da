import { spawn } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { follow } from '../../runtime/child.ts';
import { packageFolder } from '../../runtime/paths.ts';
import { ExitStatus } from '../exit-status.ts';

/** A checkout's SQLite driver needs the Node that its install linked. False when there is none. */
export async function runOnNewerNode(): Promise<boolean> {
  const node = join(packageFolder, 'node_modules/.bin/node');
  if (!existsSync(node) || realpathSync(node) === process.execPath) return false;
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit' });
  await follow(child);
  process.exitCode = child.exitCode ?? ExitStatus.couldNotRun;
  return true;
}
