import { Option } from 'commander';
import type { Command } from 'commander';
import { TARGET_NAMES } from '../../../app/export/targets.ts';
import { profileToolsOption, toolsOption } from '../contract-options.ts';
import type { ExportCommandOptions } from '../export/run.ts';

export function addExport(program: Command): void {
  program
    .command('export')
    .description("write a project's tools for a platform or a model provider")
    .argument('[dir]', 'the project; the working directory when no tools are named')
    .addOption(
      new Option('--target <target>', 'what to write').choices(TARGET_NAMES).makeOptionMandatory(),
    )
    .addOption(toolsOption())
    .addOption(profileToolsOption())
    .option('--out <path>', 'a file or folder to write; a manifest gets its sources beside it')
    .option('--workspace-key <key>', "the workspace's key, for the confiqure manifest")
    .action(async (dir: string | undefined, options: ExportCommandOptions) => {
      const { runExport } = await import('../export/run.ts');
      process.exitCode = await runExport(dir, options);
    });
}
