import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';
import type { Command } from 'commander';
import { UserError } from '../../../app/user-error.ts';
import type { ServeOptions } from '../launch/serve.ts';

export function addLaunch(program: Command): void {
  program
    .command('serve')
    .description('open the console in a browser, and print its address')
    .argument('[dir]', 'the project folder', parseFolder)
    .option('--port <number>', 'the loopback port; 0 takes any free one', parsePort)
    .option('--no-open', 'open no browser')
    .action(async (folder: string | undefined, options: ServeOptions) => {
      const { serve } = await import('../launch/serve.ts');
      await serve(folder, options);
    });
}

function parseFolder(path: string): string {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory())
    throw new UserError(`There is no folder at ${path}.`);
  return resolve(path);
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65_535)
    throw new InvalidArgumentError('A port is a number from 0 to 65535.');
  return Number(text);
}
