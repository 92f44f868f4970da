import { parentPort, workerData } from 'node:worker_threads';
import { z } from 'zod';
import { startConsole } from '../app/api/console.ts';
import type { ConsoleOptions } from '../app/api/services.ts';
import { messageOf } from '../app/user-error.ts';
import { failureText } from './runtime/worker-messages.ts';
import type { FromWorker, ToWorker } from './runtime/worker-messages.ts';

const request = z.object({ name: z.string(), input: z.unknown().optional() });

function send(message: FromWorker): void {
  parentPort?.postMessage(message);
}

const running = startConsole(workerData as ConsoleOptions, (message) => {
  if ('event' in message) send({ event: message.event, text: JSON.stringify(message) });
});

// The project is read and checked while the page is still loading.
void running.answer({ id: 0, name: 'editor.problems', input: {} });

async function answer(id: number, text: string): Promise<string> {
  try {
    const { name, input } = request.parse(JSON.parse(text));
    return JSON.stringify(await running.answer({ id, name, input }));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    return failureText(id, `The call or its answer could not be carried: ${cause}`, false);
  }
}

parentPort?.on('message', async (message: ToWorker) => {
  if (message === 'close') {
    await running.close();
    process.exit();
  }
  send({ id: message.id, text: await answer(message.id, message.text) });
});
