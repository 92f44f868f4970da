import type { Command } from 'commander';
import { DEFAULT_RECORDER_PORT } from '../../../app/host/recorder/default-port.ts';
import { parsePort } from '../port.ts';
import type { RecordOptions } from '../record/run.ts';

export function addRecord(program: Command): void {
  program
    .command('record')
    .description('pass calls on to your application, and keep each in the library')
    .requiredOption('--forward <url>', "your application's address")
    .option(
      '--port <number>',
      'the loopback port; 0 takes any free one',
      parsePort,
      DEFAULT_RECORDER_PORT,
    )
    .option('--project <dir>', 'the project that declares the operations and their secrets', '.')
    .action(async (options: RecordOptions) => {
      const { runRecord } = await import('../record/run.ts');
      await runRecord(options);
    });
}
