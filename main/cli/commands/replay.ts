import { Option } from 'commander';
import type { Command } from 'commander';
import { GROUNDING_POLICIES } from '../../../app/contract/contract.ts';
import { profileToolsOption, toolsOption } from '../contract-options.ts';
import { liveOptions } from '../replay/live-options.ts';
import type { ReplayOptions } from '../replay/options.ts';

export function addReplay(program: Command): void {
  const command = program
    .command('replay')
    .description('run recorded conversations through the engine')
    .argument(
      '<files...>',
      'recordings or scenarios: files, folders, globs, or - for standard input',
    )
    .option('--project <dir>', 'the project; the working directory when no tools are named')
    .addOption(toolsOption())
    .addOption(profileToolsOption())
    .addOption(
      new Option('--grounding <policy>', "replaces each source's default policy").choices(
        GROUNDING_POLICIES,
      ),
    )
    .addOption(
      new Option('--format <format>', 'the report')
        .choices(['text', 'json', 'junit'])
        .default('text'),
    )
    .option('-q, --quiet', 'in the text report, list only the calls that fail')
    .option('--save', "keep the conversations in the console's library")
    .action(async (files: string[], options: ReplayOptions) => {
      const { runReplay } = await import('../replay/run.ts');
      process.exitCode = await runReplay(files, options);
    });
  for (const option of liveOptions()) command.addOption(option);
}
