import { z } from 'zod';
import { messageOf, UserError } from '../user-error.ts';
import type { Call } from './call.ts';
import type { CallMessage, ConsoleMessage } from './protocol.ts';
import { createServices } from './services.ts';
import type { ConsoleOptions } from './services.ts';
import { calls } from './table.ts';

export interface RunningConsole {
  /** Never rejects: a failure is an answer too. */
  answer(message: CallMessage): Promise<ConsoleMessage>;
  close(): Promise<void>;
}

const callsByName = new Map<string, Call>(Object.entries(calls));

export function startConsole(
  options: ConsoleOptions,
  onEvent: (message: ConsoleMessage) => void,
): RunningConsole {
  const services = createServices(options, (event, payload) => onEvent({ event, payload }));

  async function run({ name, input }: CallMessage): Promise<unknown> {
    const call = callsByName.get(name);
    if (!call) throw new UserError(`The console has no call named ${name}.`);
    const parsed = call.input.safeParse(input);
    if (!parsed.success) throw new UserError(z.prettifyError(parsed.error));
    return await call.run(parsed.data, services);
  }

  return {
    async answer(message) {
      try {
        return { id: message.id, output: await run(message) };
      } catch (error) {
        const isUserError = error instanceof UserError;
        return { id: message.id, error: { message: messageOf(error), isUserError } };
      }
    },
    close: () => services.close(),
  };
}
