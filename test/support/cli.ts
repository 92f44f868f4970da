import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { tempFolder } from './folders.ts';

interface RunOptions {
  cwd?: string;
  input?: string;
  env?: Record<string, string>;
}

/** Runs the built command line to its end, with a data folder of its own unless `env` names one. */
export async function toolclass(args: string[], { cwd, input, env }: RunOptions = {}) {
  const child = spawn(process.execPath, [resolve('out/main/cli.js'), ...args], {
    cwd,
    env: { ...process.env, TOOLCLASS_DATA_DIR: tempFolder(), ...env },
  });
  child.stdin.end(input);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status: child.exitCode, stdout, stderr };
}
