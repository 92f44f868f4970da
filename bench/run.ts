import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { Argument, program } from 'commander';
import type { Benchmark } from './benchmark.ts';
import { commands } from './cases/commands.ts';
import { impact } from './cases/impact.ts';
import { keystroke } from './cases/keystroke.ts';
import { library } from './cases/library.ts';
import { longConversation } from './cases/long-conversation.ts';
import { oneCall } from './cases/one-call.ts';
import { memory, replay } from './cases/replay.ts';
import { start } from './cases/start.ts';
import { generatedCorpus, readCorpus } from './inputs/corpus.ts';
import { generateJavaProject } from './inputs/java-project.ts';

const BENCHMARKS: Record<string, Benchmark> = {
  replay,
  'one-call': oneCall,
  memory,
  commands,
  keystroke,
  impact,
  long: longConversation,
  library,
  start,
};

program
  .name('npm run bench --')
  .addArgument(new Argument('[names...]', 'default: all').choices(Object.keys(BENCHMARKS)))
  .option(
    '--corpus <folders...>',
    'each with tools.json and conversations.jsonl in OpenAI chat form',
  )
  .option('--java <folder>', 'a Java project with tool classes; it is only read')
  .option('--promptfoo <command>', 'an installed promptfoo, to compare with')
  .parse();
const options = program.opts<{ corpus?: string[]; java?: string; promptfoo?: string }>();

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'toolclass-bench-')));
try {
  const inputs = {
    corpus: options.corpus ? readCorpus(options.corpus) : generatedCorpus(),
    java: realpathSync(options.java ?? generateJavaProject(join(scratch, 'java'))),
    promptfoo: options.promptfoo,
  };
  console.log(`Node ${process.versions.node}, ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log('| Work | Measured | Goal |\n| --- | --- | --- |');
  for (const [name, benchmark] of Object.entries(BENCHMARKS)) {
    if (program.args.length > 0 && !program.args.includes(name)) continue;
    const folder = mkdtempSync(join(scratch, `${name}-`));
    for await (const { work, measured, goal = '' } of benchmark({ ...inputs, folder }))
      console.log(`| ${work} | ${measured} | ${goal} |`);
    rmSync(folder, { recursive: true });
  }
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
