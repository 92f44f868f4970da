import { join } from 'node:path';
import type { Figure, Inputs } from '../benchmark.ts';
import { callsIn, writeChats } from '../inputs/corpus.ts';
import type { ChatTool, Corpus } from '../inputs/corpus.ts';
import { StoredProject, TOOL_LIST } from '../inputs/stored-project.ts';
import { median, ms, sample, timed, whole } from '../measure.ts';
import { serve } from '../served.ts';

export async function* impact({ folder, corpus }: Inputs): AsyncGenerator<Figure> {
  const file = join(folder, 'chats.jsonl');
  writeChats(file, corpus.chats, { calls: 10_000 });
  const project = new StoredProject(folder, corpus.tools);
  project.save(file);
  const { call, stop } = await serve(project.dataFolder, project.folder);
  try {
    const place = { folder: project.folder, path: TOOL_LIST };
    const { disk } = await call('editor.open', place);
    const busiest = mostCalled(corpus);
    const edits: Record<string, (name: string) => boolean> = {
      'the most called function': (name) => name === busiest,
      'every function': () => true,
    };
    for (const [reach, isEdited] of Object.entries(edits)) {
      let [round, broken] = [0, 0];
      const times = await sample(5, () => {
        const property = `added${round++}`;
        const tools = corpus.tools.map((tool) =>
          isEdited(tool.function.name) ? requiring(property, tool) : tool,
        );
        return timed(async () => {
          await call('editor.edit', { ...place, base: disk.version, text: JSON.stringify(tools) });
          broken = (await call('impact.ofEdits', {})).counts.breaks;
        });
      });
      yield {
        work: `Impact over 10,000 stored calls of an edit to ${reach} (${whole(broken)} break)`,
        measured: `${ms(median(times))}; ${ms(times[0] ?? NaN)} the first time`,
        goal: '300 ms',
      };
    }
  } finally {
    await stop();
  }
}

function mostCalled({ chats }: Corpus): string | undefined {
  const counts = new Map<string, number>();
  for (const { function: called } of chats.flatMap(callsIn))
    counts.set(called.name, (counts.get(called.name) ?? 0) + 1);
  return [...counts].toSorted((a, b) => b[1] - a[1])[0]?.[0];
}

function requiring(property: string, tool: ChatTool): ChatTool {
  const edited = structuredClone(tool);
  (edited.function.parameters.required ??= []).push(property);
  return edited;
}
