import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ConsoleThread } from '../../../main/runtime/console-thread.ts';
import { workerFile } from '../../../main/runtime/paths.ts';
import { tempFolder } from '../../support/folders.ts';

vi.spyOn(console, 'error').mockReturnValue();

/** The built worker, which also crashes when a call's text names a way to. */
const crashingWorker = `
  import { createRequire } from 'node:module';
  import { parentPort } from 'node:worker_threads';
  parentPort.on('message', ({ text }) => {
    if (text === 'throw') throw new Error('out of luck');
    if (text === 'exit') process.exit(3);
  });
  createRequire(import.meta.url)(${JSON.stringify(workerFile)});`;

function startThread(source = crashingWorker) {
  const file = join(tempFolder({ 'worker.mjs': source }), 'worker.mjs');
  const folders = {
    dataFolder: tempFolder(),
    exampleFolder: tempFolder(),
    projectFolder: tempFolder(),
  };
  const thread = new ConsoleThread(file, folders);
  onTestFinished(() => thread.close());
  const events: string[] = [];
  thread.on('event', (text) => events.push(JSON.parse(text).event));
  return { thread, events };
}

test.each([
  ['throw', 'out of luck'],
  ['exit', 'exit status 3'],
])('after a crash by %s, pending calls fail and the same project is open', async (way, cause) => {
  const { thread, events } = startThread();
  const folder = tempFolder();
  await thread.request('project.open', { folder });

  const crashed = thread.call(way);
  const pending = thread.request('project.current', {});
  await expect(pending).rejects.toThrow(`The console's worker stopped (${cause})`);
  expect(JSON.parse(await crashed).error.isUserError).toBe(false);

  expect(events).toContain('console.reset');
  expect((await thread.request('project.current', {})).project?.folder).toBe(folder);
});

test('a worker that can never start resets the screens only once', async () => {
  const { thread, events } = startThread("throw new Error('no start')");
  for (let round = 0; round < 3; round++)
    await expect(thread.request('project.current', {})).rejects.toThrow('no start');
  expect(events).toEqual(['console.reset']);
});

test('a closed thread starts no worker', async () => {
  const { thread, events } = startThread();
  await thread.close();
  await expect(thread.request('project.current', {})).rejects.toThrow('closing');
  expect(events).toEqual([]);
});
