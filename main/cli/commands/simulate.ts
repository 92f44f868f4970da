import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { DEFAULT_MAX_STEPS } from '../../../app/simulation/model/providers.ts';
import { profileToolsOption, toolsOption } from '../contract-options.ts';
import type { SimulateOptions } from '../simulate/options.ts';

export function addSimulate(program: Command): void {
  program
    .command('simulate')
    .description("play a scenario's user turns against a model, and report on its calls")
    .argument('<scenarios...>', 'scenarios or recordings: files, folders or globs')
    .requiredOption('--model <name>', 'the model, as its provider names it')
    .option('--base-url <url>', 'an OpenAI-compatible server, such as http://localhost:11434/v1')
    .addOption(
      new Option('--provider <name>', 'anthropic for a name that begins with claude, else openai')
        .choices(['anthropic', 'openai'])
        .conflicts('baseUrl'),
    )
    .option('--runs <n>', 'how often to play each scenario', wholeNumberFrom(1), 1)
    .option(
      '--max-steps <n>',
      'the most requests in one turn',
      wholeNumberFrom(1),
      DEFAULT_MAX_STEPS,
    )
    .option('--seed <n>', 'for the samples that answer calls with no mock', wholeNumberFrom(0), 1)
    .option('--project <dir>', 'the project; the working directory when no tools are named')
    .addOption(toolsOption())
    .addOption(profileToolsOption())
    .addOption(
      new Option('--format <format>', 'the report')
        .choices(['text', 'json', 'junit'])
        .default('text'),
    )
    .option('-q, --quiet', 'in the text report, list only the calls that fail')
    .option('--save', "keep each run in the console's library")
    .action(async (files: string[], options: SimulateOptions) => {
      const { runSimulate } = await import('../simulate/run.ts');
      process.exitCode = await runSimulate(files, options);
    });
}

function wholeNumberFrom(least: number): (text: string) => number {
  return (text) => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number, ${least} or more.`);
  };
}
