import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import type { Figure, Inputs } from '../benchmark.ts';
import { median, ms, sample } from '../measure.ts';
import { launchBrowser, newPage, serve, shown } from '../served.ts';

export async function* start({ folder }: Inputs): AsyncGenerator<Figure> {
  const browser = await launchBrowser();
  async function timeStart(dataFolder: string): Promise<number> {
    const page = await newPage(browser);
    const begun = performance.now();
    const { url, stop } = await serve(dataFolder);
    await page.goto(url, { waitUntil: 'commit' });
    await shown(page, '[aria-label=Inspector] [aria-label=Steps]');
    const time = performance.now() - begun;
    await page.close();
    await stop();
    return time;
  }
  try {
    let dataFolder = '';
    const first = await sample(7, () =>
      timeStart((dataFolder = mkdtempSync(join(folder, 'data')))),
    );
    const later = await sample(7, () => timeStart(dataFolder));
    yield {
      work: 'From `toolclass serve` to a refused call in the inspector, in a running browser',
      measured: `${ms(median(later))}; ${ms(median(first))} on a first start`,
      goal: '1,000 ms',
    };
  } finally {
    await browser.close();
  }
}
