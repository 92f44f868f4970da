import { existsSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Command } from 'commander';
import { UserError } from '../../../app/user-error.ts';
import type { DesktopOptions } from '../launch/desktop.ts';
import type { ServeOptions } from '../launch/serve.ts';
import { parsePort } from '../port.ts';

export function addLaunch(program: Command): void {
  program
    .usage('[options] [dir | command]')
    // A list, so that a mistyped command is named whatever follows it.
    .argument('[dir...]', 'open the desktop console, on this project folder or else the last one')
    .option('--smoke', 'open the window, report whether each part came up, and quit')
    .helpCommand(true)
    .action(async ([word, ...more]: string[], options: DesktopOptions) => {
      if (word !== undefined && !isFolder(word))
        throw new UserError(`${word} is neither a folder nor a command; see toolclass --help.`);
      if (more.length > 0) throw new UserError('The console opens one folder at a time.');
      const folder = word && resolve(word);
      const { openDesktop } = await import('../launch/desktop.ts');
      await openDesktop(folder, options);
    });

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

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function parseFolder(path: string): string {
  if (!isFolder(path)) throw new UserError(`There is no folder at ${path}.`);
  return resolve(path);
}
