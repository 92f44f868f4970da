import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { addCheck } from './commands/check.ts';
import { addDiff } from './commands/diff.ts';
import { addExport } from './commands/export.ts';
import { addLaunch } from './commands/launch.ts';
import { addRecord } from './commands/record.ts';
import { addReplay } from './commands/replay.ts';
import { addSandbox } from './commands/sandbox.ts';
import { addSessions } from './commands/sessions.ts';
import { addSimulate } from './commands/simulate.ts';
import { tuneForShortRun } from './short-run.ts';

/** A command's file declares its options and imports its work only when it runs, to keep every start quick. */
export function createProgram(): Command {
  const program = new Command('toolclass')
    .description(manifest.description)
    .version(manifest.version)
    .enablePositionalOptions()
    .hook('preAction', tuneForShortRun)
    .exitOverride();
  addLaunch(program);
  addCheck(program);
  addReplay(program);
  addExport(program);
  addDiff(program);
  addSimulate(program);
  addRecord(program);
  addSandbox(program);
  addSessions(program);
  return program;
}
