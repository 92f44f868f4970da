import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { BrowserWindow } from 'electron';
import { messageOf } from '../../app/user-error.ts';
import type { ConsoleThread } from '../runtime/console-thread.ts';
import { rendererFolder } from '../runtime/paths.ts';

const timeoutMs = 30_000;

/** Prints a line for each part that packaging can break. True when all came up. */
export async function reportSmoke(window: BrowserWindow, thread: ConsoleThread): Promise<boolean> {
  const inPage = (script: string): Promise<unknown> => window.webContents.executeJavaScript(script);
  const parts: Record<string, () => Promise<unknown>> = {
    window: () => inPage(awaitFirstScreen),
    'Monaco worker': () => inPage(greetWorker(monacoWorkerPath())),
    parser: () => readExample(thread),
    SQLite: () => thread.request('session.overview', {}),
  };

  let allCameUp = true;
  for (const [name, check] of Object.entries(parts)) {
    const failure = await failureOf(check);
    console.log(`${name}: ${failure === undefined ? 'ok' : `failed (${failure})`}`);
    allCameUp &&= failure === undefined;
  }
  return allCameUp;
}

async function failureOf(check: () => Promise<unknown>): Promise<string | undefined> {
  try {
    const late = delay(timeoutMs, `no answer in ${timeoutMs / 1000} s`, { ref: false });
    return await Promise.race([check().then(() => undefined), late]);
  } catch (error) {
    return messageOf(error);
  }
}

const awaitFirstScreen = `(async () => {
  if (!window.toolclass) throw new Error('the preload script did not run');
  await window.toolclass.call('{"name":"project.current","input":{}}');
  while (!document.getElementById('root').hasChildNodes())
    await new Promise((resolve) => setTimeout(resolve, 50));
})()`;

function monacoWorkerPath(): string {
  const files = readdirSync(join(rendererFolder, 'assets'));
  const name = files.find((file) => file.startsWith('editor.worker'));
  if (!name) throw new Error('its file is missing');
  return `assets/${name}`;
}

/** Monaco's worker wakes on its first message, and answers the handshake that follows. */
function greetWorker(path: string): string {
  return `new Promise((resolve, reject) => {
    const worker = new Worker(${JSON.stringify(path)}, { type: 'module' });
    worker.onmessage = () => resolve();
    worker.onerror = (event) => reject(new Error(event.message ?? 'it did not load'));
    worker.postMessage('');
    worker.postMessage({ vsWorker: 1, type: 0, req: '1', channel: 'default', method: '$initialize', args: [1] });
  })`;
}

async function readExample(thread: ConsoleThread): Promise<void> {
  const { toolClasses } = await thread.request('project.contract', {});
  if (!toolClasses.some(({ source }) => source === 'java'))
    throw new Error('it found no tool class');
}
