import type { Command } from 'commander';
import type { ContractOptions } from './contract-options.ts';

const SHORT_COMMANDS = ['check', 'export', 'diff', 'replay'];

/** These commands usually end before optimising the Java parser's WebAssembly would repay its cost. */
export async function tuneForShortRun(_program: Command, command: Command): Promise<void> {
  if (!SHORT_COMMANDS.includes(command.name()) || command.opts<ContractOptions>().tools) return;
  const { setFlagsFromString } = await import('node:v8');
  setFlagsFromString('--no-wasm-tier-up --no-wasm-dynamic-tiering');
}
