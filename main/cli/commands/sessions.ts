import { InvalidArgumentError, Option } from 'commander';
import type { Command } from 'commander';
import { FINDING_CODES, HINTS } from '../../../app/engine/trace.ts';
import { EXPORT_FORMATS } from '../../../app/store/session.ts';
import { profileToolsOption, toolsOption } from '../contract-options.ts';

const browsing = (): Promise<typeof import('../sessions/browse.ts')> =>
  import('../sessions/browse.ts');
const transfer = (): Promise<typeof import('../sessions/transfer.ts')> =>
  import('../sessions/transfer.ts');
const editing = (): Promise<typeof import('../sessions/edit.ts')> => import('../sessions/edit.ts');

export function addSessions(program: Command): void {
  const sessions = program
    .command('sessions')
    .description("work with the console's stored sessions");
  addBrowsing(sessions);
  addTransfer(sessions);
  addEditing(sessions);
}

function addBrowsing(sessions: Command): void {
  withFilters(sessions.command('list', { isDefault: true }))
    .description('list sessions, newest first')
    .action(async (options) => (await browsing()).list(options));
  withFilters(sessions.command('search'))
    .description('list the sessions that hold all of the words')
    .argument('<words...>')
    .action(async (words: string[], options) =>
      (await browsing()).list({ ...options, query: words.join(' ') }),
    );
  sessions
    .command('show')
    .description('print a session with the verdict on each call')
    .argument('<id>', "a session's number", sessionId)
    .option('--original', 'judge it by the contract that it first ran against')
    .addOption(formatOption())
    .action(async (id: number, options) => (await browsing()).show(id, options));
}

function addTransfer(sessions: Command): void {
  sessions
    .command('import')
    .description('store recordings and scenarios')
    .argument('<files...>', 'files, folders, globs, or - for standard input')
    .option('--project <dir>', 'the project; the working directory when no tools are named')
    .addOption(toolsOption())
    .addOption(profileToolsOption())
    .addOption(formatOption())
    .action(async (files: string[], options) => (await transfer()).importFiles(files, options));
  withIds(sessions.command('export'))
    .description('print sessions in a form that imports back')
    .addOption(
      new Option('--format <format>', 'the form').choices(EXPORT_FORMATS).default('scenario'),
    )
    .action(async (ids: number[], options) => (await transfer()).exportToOutput(ids, options));
  sessions
    .command('move')
    .description("give a project's sessions to another folder, as when the project has moved")
    .argument('<from>', 'the old folder, which need not exist')
    .argument('<to>', 'the new folder')
    .addOption(formatOption())
    .action(async (from: string, to: string, options) =>
      (await transfer()).move(from, to, options),
    );
}

function addEditing(sessions: Command): void {
  const ofOne = (name: string): Command =>
    sessions
      .command(name)
      .argument('<id>', "a session's number", sessionId)
      .addOption(formatOption());
  const ofMany = (name: string): Command =>
    withIds(sessions.command(name)).addOption(formatOption());

  ofOne('rename')
    .description("set a session's title")
    .argument('<title>')
    .action(async (id: number, title: string, options) =>
      (await editing()).label(id, { title }, options),
    );
  ofOne('note')
    .description("set a session's note")
    .argument('<text>')
    .action(async (id: number, note: string, options) =>
      (await editing()).label(id, { note }, options),
    );
  ofOne('tag')
    .description('add tags to a session')
    .argument('<tags...>')
    .option('--remove', 'take them off instead')
    .action(async (id: number, tags: string[], options) =>
      (await editing()).tag(id, tags, options),
    );
  ofMany('delete')
    .description('delete sessions; they can be restored for 30 days')
    .action(async (ids: number[], options) => (await editing()).remove(ids, options));
  ofMany('restore')
    .description('bring deleted sessions back')
    .action(async (ids: number[], options) => (await editing()).restore(ids, options));
  sessions
    .command('purge')
    .description(
      'erase for good the deleted sessions, and stored values that have since been declared secret',
    )
    .addOption(formatOption())
    .action(async (options) => (await editing()).purge(options));
}

function withFilters(command: Command): Command {
  return command
    .option('--project <dir>', "only this project's sessions, and those of none")
    .addOption(
      new Option('--verdict <verdict>', 'with such a call').choices([
        'accepted',
        'rejected',
        'unconfirmed',
      ]),
    )
    .option('--function <name>', 'with a call of this function')
    .addOption(new Option('--finding <code>', 'with such a finding').choices(FINDING_CODES))
    .addOption(
      new Option('--severity <severity>', "the finding's severity").choices(['error', 'warning']),
    )
    .addOption(new Option('--hint <hint>', "the finding's hint").choices(HINTS))
    .option('--path <pointer>', "the finding's argument, such as /items/*/sku")
    .option('--tag <tag>', 'with this tag')
    .option('--deleted', 'the deleted sessions instead')
    .option('--limit <count>', 'at most this many', wholeNumber)
    .option('--offset <count>', 'skip this many', wholeNumber)
    .addOption(formatOption());
}

function withIds(command: Command): Command {
  return command.argument(
    '<ids...>',
    "sessions' numbers",
    (text, earlier: number[] | undefined) => [...(earlier ?? []), sessionId(text)],
  );
}

function formatOption(): Option {
  return new Option('--format <format>', 'the output').choices(['text', 'json']).default('text');
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError('It must be a whole number.');
  return Number(text);
}

function sessionId(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  throw new InvalidArgumentError(
    'A session goes by the number that `toolclass sessions list` shows.',
  );
}
