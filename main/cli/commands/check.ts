import { Option } from 'commander';
import type { Command } from 'commander';
import type { CheckOptions } from '../check/run.ts';

export function addCheck(program: Command): void {
  program
    .command('check')
    .description("find what a push would refuse or misread in a project's tool classes")
    .argument('[dir]', 'the project', '.')
    .addOption(
      new Option('--format <format>', 'the report')
        .choices(['text', 'json', 'sarif'])
        .default('text'),
    )
    .action(async (folder: string, options: CheckOptions) => {
      const { runCheck } = await import('../check/run.ts');
      process.exitCode = await runCheck(folder, options);
    });
}
