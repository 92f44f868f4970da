import type { Command } from 'commander';
import { DEFAULT_SANDBOX_PORT } from '../../../app/profile/sandbox/default-port.ts';
import { profileToolsOption, toolsOption } from '../contract-options.ts';
import { parsePort } from '../port.ts';
import type { ServeOptions } from '../sandbox/serve.ts';

const data = (): Promise<typeof import('../sandbox/data.ts')> => import('../sandbox/data.ts');

export function addSandbox(program: Command): void {
  const sandbox = program
    .command('sandbox')
    .description("serve a local profile that Configure's SDK can talk to, or change its data");

  sandbox
    .command('serve', { isDefault: true })
    .description('answer on loopback, and keep each call in the library')
    .option(
      '--port <number>',
      'the loopback port; 0 takes any free one',
      parsePort,
      DEFAULT_SANDBOX_PORT,
    )
    .option('--project <dir>', 'the project whose profile tools the calls are checked against')
    .addOption(toolsOption())
    .addOption(profileToolsOption())
    .action(async (options: ServeOptions) => {
      const { serveSandbox } = await import('../sandbox/serve.ts');
      await serveSandbox(options);
    });

  sandbox
    .command('show')
    .description('print a collection as JSON, or count them all')
    .argument('[collection]', 'such as memories or outbox')
    .action(async (collection?: string) => (await data()).showRecords(collection));

  sandbox
    .command('put')
    .description('add records, or replace those with the same ids')
    .argument('<collection>')
    .argument('<file>', 'a JSON record or a list of them; - is standard input')
    .action(async (collection: string, file: string) =>
      (await data()).putRecords(collection, file),
    );

  sandbox
    .command('remove')
    .description('remove one record')
    .argument('<collection>')
    .argument('<id>')
    .action(async (collection: string, id: string) => (await data()).removeRecord(collection, id));

  sandbox
    .command('switch')
    .description('set switches, or list them all')
    .argument('[settings...]', 'such as approval=off connection.gmail=on')
    .action(async (settings: string[]) => (await data()).setSwitches(settings));

  sandbox
    .command('reset')
    .description('drop every change, and go back to the sample data')
    .action(async () => (await data()).resetSandbox());
}
