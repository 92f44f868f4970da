import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { median } from './measure.ts';

export type Command = [program: string, ...args: string[]];

export function node(...args: string[]): Command {
  return [process.execPath, ...args];
}

export const CLI_FILE: string = resolve('out/main/cli.js');

export function toolclass(...args: string[]): Command {
  return node(CLI_FILE, ...args);
}

interface RunOptions {
  env?: NodeJS.ProcessEnv;
  /** The exit status that means "ran, with findings". */
  findings?: number;
}

/** Runs to the end and discards the output. A run that fails is no measurement, so it throws. */
export function run(
  [program, ...args]: Command,
  { env, findings = 1 }: RunOptions = {},
): { time: number; stderr: string } {
  const start = performance.now();
  const { status, stderr } = spawnSync(program, args, {
    // Extra certificates would add the same time to every start, and so flatter each ratio.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const time = performance.now() - start;
  if (status !== 0 && (status !== findings || /^\s+at /m.test(stderr)))
    throw new Error(`${args.join(' ')} ended with ${status}: ${stderr}`);
  return { time, stderr };
}

/** The median time of each command. They take turns, so that a busy moment slows them all. */
export function race<Name extends string>(
  commands: Record<Name, Command>,
  rounds: number,
  options?: RunOptions,
): Record<Name, number> {
  const entries = Object.entries<Command>(commands);
  const times = Array.from({ length: rounds + 1 }, () =>
    entries.map(([, command]) => run(command, options).time),
  ).slice(1);
  return Object.fromEntries(
    entries.map(([name], index) => [name, median(times.map((round) => round[index] ?? NaN))]),
  ) as Record<Name, number>;
}
