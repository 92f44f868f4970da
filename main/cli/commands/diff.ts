import { Option } from 'commander';
import type { Command } from 'commander';
import type { DiffOptions } from '../diff/run.ts';

export function addDiff(program: Command): void {
  program
    .command('diff')
    .description('list what changed between two versions of a project, as breaking or safe')
    .argument('<old>', 'a folder, a tool list or a git revision')
    .argument('<new>', 'the same; . is the working copy')
    .argument('[recordings...]', 'also list the recorded calls that the change affects')
    .option(
      '--project <dir>',
      "the project's folder in a revision; by default the other side's, or the working directory",
    )
    .addOption(
      new Option('--format <format>', 'the report').choices(['text', 'json']).default('text'),
    )
    .action(async (old: string, next: string, recordings: string[], options: DiffOptions) => {
      const { runDiff } = await import('../diff/run.ts');
      process.exitCode = await runDiff(old, next, recordings, options);
    });
}
