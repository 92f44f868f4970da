import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from '@playwright/test';
import { UserError } from '../../app/user-error.ts';
import type { Figure, Inputs } from '../benchmark.ts';
import { median, ms, percentile, timed } from '../measure.ts';
import { launchBrowser, newPage, serve } from '../served.ts';
import type { Served } from '../served.ts';

/** Most of its beginnings are syntax errors, as in real typing. */
const TYPED =
  '@PostMapping("/probe") public String probe(@RequestBody Map<String, Long> counts) { return null; }';

export async function* keystroke({ folder, java }: Inputs): AsyncGenerator<Figure> {
  const served = await serve(folder, java);
  const browser = await launchBrowser();
  try {
    const paths = await served.call('editor.files', {});
    const path = paths.find((candidate) =>
      /^@Confiqure\.Tool\b/m.test(readFileSync(join(java, candidate), 'utf8')),
    );
    if (!path) throw new UserError(`${java} has no tool class.`);
    yield figure('through the API', await typeThroughApi(served, java, path));
    const page = await newPage(browser);
    await page.goto(served.url);
    yield figure('on screen', await typeOnScreen(page, basename(path)));
  } finally {
    await browser.close();
    await served.stop();
  }
}

function figure(how: string, times: number[]): Figure {
  return {
    work: `Keystroke to markers and preview, ${how}`,
    measured: `95th percentile ${ms(percentile(times, 0.95))}, median ${ms(median(times))}`,
    goal: '50 ms',
  };
}

async function typeThroughApi({ call }: Served, folder: string, path: string): Promise<number[]> {
  const { disk } = await call('editor.open', { folder, path });
  const source = readFileSync(join(folder, path), 'utf8');
  const before = source.slice(0, source.lastIndexOf('}'));
  const cursor = { file: path, line: before.split('\n').length };
  await call('editor.problems', {});
  const times: number[] = [];
  for (let length = 1; length <= TYPED.length; length++) {
    const text = `${before}${TYPED.slice(0, length)}\n}\n`;
    const time = await timed(async () => {
      await call('editor.edit', { folder, path, base: disk.version, text });
      await Promise.all([call('editor.problems', {}), call('editor.preview', cursor)]);
    });
    times.push(time);
  }
  await call('editor.discard', { folder, path });
  return times;
}

async function typeOnScreen(page: Page, fileName: string): Promise<number[]> {
  await page.getByRole('navigation').getByText('Contracts').click();
  await page.locator('.monaco-editor[role=code]').first().waitFor();
  await page.keyboard.press('ControlOrMeta+P');
  await page.getByRole('dialog').getByRole('combobox').fill(fileName);
  await page.getByRole('option', { name: fileName, selected: true }).click();
  await page.getByRole('textbox', { name: new RegExp(`^Source of .*${fileName}`) }).focus();
  for (const key of ['ControlOrMeta+End', 'ArrowUp', 'Home', 'Enter', 'ArrowUp'])
    await page.keyboard.press(key, { delay: 200 });

  const latencies = await page.evaluateHandle(watchLatencies);
  await page.keyboard.type(TYPED, { delay: 200 });
  return await latencies.jsonValue();
}

/** Runs in the page. For each key: the time to the frame after the later of its two answers. */
function watchLatencies(): number[] {
  const latencies: number[] = [];
  let key = { index: -1, time: 0 };
  addEventListener(
    'keydown',
    ({ timeStamp }) => (key = { index: latencies.length, time: timeStamp }),
    true,
  );
  const awaited = new Map<string, typeof key>();
  const noteAnswer = ({ data }: MessageEvent<string>): void => {
    const asked = awaited.get(data.split(' ', 1).join());
    if (!asked || asked.index < 0) return;
    const note = (): number => (latencies[asked.index] = performance.now() - asked.time);
    requestAnimationFrame(() => setTimeout(note));
  };
  // oxlint-disable-next-line typescript/unbound-method -- it is called on its socket below
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (this: WebSocket, frame: Uint8Array<ArrayBuffer>): void {
    const call = /^(\d+) \{"name":"editor\.(?:problems|preview)"/.exec(
      new TextDecoder().decode(frame),
    );
    if (call?.[1]) awaited.set(call[1], key);
    this.addEventListener('message', noteAnswer);
    send.call(this, frame);
  };
  return latencies;
}
