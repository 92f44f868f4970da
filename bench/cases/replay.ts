import { join } from 'node:path';
import type { Figure, Inputs } from '../benchmark.ts';
import { writeChats } from '../inputs/corpus.ts';
import { StoredProject } from '../inputs/stored-project.ts';
import { against, ms, whole } from '../measure.ts';
import { CLI_FILE, node, race, run, toolclass } from '../processes.ts';

export function* replay({ folder, corpus }: Inputs): Generator<Figure> {
  const file = join(folder, 'chats.jsonl');
  const { calls } = writeChats(file, corpus.chats, { bytes: 60e6 });
  const args = ['replay', file, '--tools', new StoredProject(folder, corpus.tools).toolList];
  const times = race(
    {
      baseline: node('bench/parse-only.js', file),
      text: toolclass(...args),
      json: toolclass(...args, '--format', 'json'),
    },
    9,
  );
  for (const format of ['text', 'json'] as const) {
    yield {
      work: `\`replay\` of 60 MB (${whole(calls)} calls) as ${format}, against parsing alone`,
      measured: against(times[format], times.baseline),
      goal: '1.5×',
    };
  }
}

export function* memory({ folder, corpus }: Inputs): Generator<Figure> {
  const file = join(folder, 'chats.jsonl');
  writeChats(file, corpus.chats, { bytes: 1e9 });
  const { toolList } = new StoredProject(folder, corpus.tools);
  const args = ['replay', file, '--tools', toolList, '--format', 'json'];
  const { time, stderr } = run(node('--import', './bench/print-peak-memory.js', CLI_FILE, ...args));
  const peak = Number(/peak kB (\d+)/.exec(stderr)?.[1]) * 1024;
  yield {
    work: '`replay` of 1 GB, peak memory',
    measured: `${whole(peak / 1e6)} MB, in ${ms(time)}`,
    goal: '300 MB',
  };
}
