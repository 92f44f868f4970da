import { join } from 'node:path';
import type { Figure, Inputs } from '../benchmark.ts';
import { writeChats } from '../inputs/corpus.ts';
import type { ChatMessage } from '../inputs/corpus.ts';
import { StoredProject } from '../inputs/stored-project.ts';
import { median, ms, sample, timed } from '../measure.ts';
import { race, toolclass } from '../processes.ts';
import { launchBrowser, newPage, serve, shown } from '../served.ts';

export async function* longConversation({ folder, corpus }: Inputs): AsyncGenerator<Figure> {
  const project = new StoredProject(folder, corpus.tools);
  const write = (events: number): string => {
    const file = join(folder, `${events}.jsonl`);
    writeChats(file, [joined(corpus.chats, events)], { bytes: 1 });
    return file;
  };
  const times = [5000, 10_000, 20_000, 40_000].map((events) => {
    const command = toolclass('replay', write(events), '--tools', project.toolList, '--quiet');
    return race({ command }, 3).command;
  });
  yield {
    work: '`replay` of one conversation of 5,000, 10,000, 20,000 and 40,000 events',
    measured: times.map(ms).join(', '),
    goal: 'linear',
  };

  project.save(write(20_000));
  yield {
    work: 'Opening a conversation of 20,000 events through the API, in a console that has just started',
    measured: ms(median(await sample(5, () => timeWholeSession(project)))),
    goal: '1,000 ms',
  };

  const browser = await launchBrowser();
  try {
    const wholes: number[] = [];
    const firsts = await sample(5, async () => {
      const { url, stop } = await serve(project.dataFolder, project.folder);
      const page = await newPage(browser);
      await page.goto(url, { waitUntil: 'commit' });
      await shown(page, '[aria-label=Sessions] [role=option]');
      const first = await timed(() => shown(page, '[aria-label=Inspector] [aria-label=Steps]'));
      wholes.push(first + (await timed(() => shown(page, '[role=status]', 'Call '))));
      await page.close();
      await stop();
      return first;
    });
    yield {
      work: 'Opening a conversation of 20,000 events on screen, in a console that has just started',
      measured: `${ms(median(firsts))} to its first fault, ${ms(median(wholes))} to all of it`,
      goal: '1,000 ms',
    };
  } finally {
    await browser.close();
  }
}

async function timeWholeSession({ dataFolder, folder }: StoredProject): Promise<number> {
  const { call, stop } = await serve(dataFolder, folder);
  try {
    const { sessions } = await call('session.list', {});
    return await timed(() => call('session.get', { id: sessions[0]?.id ?? NaN }));
  } finally {
    await stop();
  }
}

/** The chats end to end. A result belongs to its call's event. */
function joined(chats: ChatMessage[][], events: number): ChatMessage[] {
  const messages: ChatMessage[] = [];
  for (let index = 0, count = 0; count < events; index++) {
    const chat = chats[index % chats.length]?.filter(({ role }) => role !== 'system') ?? [];
    messages.push(...chat);
    count += chat.filter(({ role }) => role !== 'tool').length;
  }
  return messages;
}
