import { execFile, spawn } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { messageOf, UserError } from '../../../app/user-error.ts';
import { follow } from '../../runtime/child.ts';
import { packageFolder } from '../../runtime/paths.ts';
import { windowOpenLine } from '../../runtime/window-open-line.ts';
import { ExitStatus } from '../exit-status.ts';
import { hasDisplay } from './display.ts';

/** Its message is a clause that says why. */
export class NoWindow extends UserError {}

/** Runs the desktop shell to its end, and gives its exit status. */
export async function runElectron(args: string[]): Promise<number> {
  if (!hasDisplay()) throw new NoWindow('there is no display');
  // Terminals inside Electron editors set this, and it would turn Electron into a plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  const child = spawn(await electronBinary(), [packageFolder, ...args], {
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });

  let hasOpened = false;
  let lastComplaint = '';
  createInterface(child.stdout).on('line', (line) => {
    hasOpened ||= line === windowOpenLine;
    console.log(line);
  });
  createInterface(child.stderr).on('line', (line) => {
    if (hasOpened) console.error(line);
    else lastComplaint = line.trim() || lastComplaint;
  });
  await follow(child).catch((error: unknown) => {
    throw new NoWindow(`Electron could not be run (${messageOf(error)})`);
  });

  // A second start exits cleanly with no window, once the first has its folder.
  if (hasOpened || child.killed || child.exitCode === 0)
    return child.exitCode ?? ExitStatus.couldNotRun;
  const ending = child.signalCode ?? `exit status ${child.exitCode}`;
  throw new NoWindow(`Electron did not start (${lastComplaint || ending})`);
}

/** Loading the package downloads the binary, loudly. A process of its own keeps that to a line. */
async function electronBinary(): Promise<string> {
  const entry = electronEntry();
  if (!existsSync(join(dirname(entry), 'path.txt')) && !process.env.ELECTRON_OVERRIDE_DIST_PATH)
    console.error('Downloading Electron, which happens once.');
  try {
    const script = ['--print', 'require(process.argv[1])', entry];
    const { stdout } = await promisify(execFile)(process.execPath, script);
    return stdout.trim().split(/\r?\n/).at(-1) ?? '';
  } catch (error) {
    const cause = /^\w*Error: (.+)/m.exec((error as { stderr?: string }).stderr ?? '')?.[1];
    throw new NoWindow(`Electron could not be downloaded (${cause ?? 'it gave no reason'})`);
  }
}

function electronEntry(): string {
  try {
    return createRequire(import.meta.url).resolve('electron');
  } catch {
    throw new NoWindow('Electron is not installed');
  }
}
