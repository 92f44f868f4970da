import { resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { startConsole } from '../../app/api/console.ts';
import type { ConsoleOptions } from '../../app/api/services.ts';
import type { CallInput, CallName, CallOutput } from '../../app/api/table.ts';
import { tempFolder } from './folders.ts';

/** The API in this process. Answers pass through JSON, as they do on both transports. */
export function testConsole(options: Partial<ConsoleOptions> = {}) {
  const events: any[] = [];
  const running = startConsole(
    { dataFolder: tempFolder(), exampleFolder: resolve('examples/shop'), ...options },
    (event) => events.push(event),
  );
  onTestFinished(() => running.close());

  async function call<Name extends CallName>(name: Name, input: CallInput<Name>) {
    const answer = JSON.parse(JSON.stringify(await running.answer({ id: 1, name, input })));
    if (answer.error) throw new Error(answer.error.message);
    return answer.output as CallOutput<Name>;
  }
  return { call, events, close: () => running.close() };
}
