import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { CallInput } from '../../app/api/table.ts';
import type { Figure, Inputs } from '../benchmark.ts';
import { callsIn, writeChats } from '../inputs/corpus.ts';
import type { Corpus } from '../inputs/corpus.ts';
import { StoredProject } from '../inputs/stored-project.ts';
import { median, ms, sample, timed } from '../measure.ts';
import { launchBrowser, newPage, serve, shown } from '../served.ts';

export async function* library({ folder, corpus }: Inputs): AsyncGenerator<Figure> {
  const file = join(folder, 'chats.jsonl');
  writeChats(file, corpus.chats, { calls: 100_000 });
  const project = new StoredProject(folder, corpus.tools);
  yield { work: 'Storing 100,000 calls with `replay --save`', measured: ms(project.save(file)) };

  const { url, call, stop } = await serve(project.dataFolder, project.folder);
  const browser = await launchBrowser();
  try {
    const filters = filtersFor(corpus);
    const queries = [
      ['session.list', 'Search and filter', '100 ms'],
      ['session.facets', 'Counts in the filter menu', ''],
      ['session.overview', 'The overview', ''],
    ] as const;
    for (const [name, work, goal] of queries) {
      const times: number[] = [];
      for (const filter of filters)
        times.push(median(await sample(3, () => timed(() => call(name, filter)))));
      yield {
        work: `${work} over 100,000 calls, ${filters.length} queries`,
        measured: `median ${ms(median(times))}, slowest ${ms(Math.max(...times))}`,
        goal,
      };
    }
    const page = await newPage(browser);
    await page.goto(url);
    const tasks = await longTasksWhileScrolling(page);
    yield {
      work: 'Tasks over 50 ms while that library scrolls',
      measured: tasks.length === 0 ? 'none' : `${tasks.length}, at most ${ms(Math.max(...tasks))}`,
      goal: 'none',
    };
  } finally {
    await browser.close();
    await stop();
  }
}

function filtersFor({ chats }: Corpus): CallInput<'session.facets'>[] {
  const [first] = chats.flatMap(callsIn);
  const value = String(Object.values(JSON.parse(first?.function.arguments ?? '{}') as object)[0]);
  return [
    {},
    ...['the', 'order', 'ret', 'send something back', value].map((query) => ({ query })),
    { verdict: 'accepted' },
    { verdict: 'rejected' },
    { finding: 'ungrounded', hint: 'nowhere' },
    { function: first?.function.name },
    { query: 'order', verdict: 'accepted', function: first?.function.name },
  ];
}

async function longTasksWhileScrolling(page: Page): Promise<number[]> {
  await shown(page, '[aria-label=Inspector] [aria-label=Steps]');
  await page.getByRole('listbox', { name: 'Sessions' }).hover();
  const tasks = await page.evaluateHandle(() => {
    const durations: number[] = [];
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: 'longtask' });
    return durations;
  });
  for (let turn = 0; turn < 200; turn++) await page.mouse.wheel(0, turn % 20 === 0 ? 40_000 : 400);
  return await tasks.jsonValue();
}
