import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Figure, Inputs } from '../benchmark.ts';
import { writeChats } from '../inputs/corpus.ts';
import type { ChatMessage, ChatTool } from '../inputs/corpus.ts';
import { StoredProject } from '../inputs/stored-project.ts';
import { ms } from '../measure.ts';
import { race, toolclass } from '../processes.ts';

const COUNT = 5000;

export function* oneCall({ folder, corpus, promptfoo }: Inputs): Generator<Figure> {
  const file = join(folder, 'chats.jsonl');
  const chats = corpus.chats.flatMap(singleCalls);
  writeChats(file, chats, { calls: COUNT });
  const { toolList } = new StoredProject(folder, corpus.tools);
  const { time } = race(
    { time: toolclass('replay', file, '--tools', toolList, '--format', 'json') },
    9,
  );
  const peer = promptfoo && timePromptfoo(promptfoo, folder, chats, corpus.tools);
  yield {
    work: '`replay` of 5,000 one-call conversations, against promptfoo',
    measured: peer
      ? `${ms(time)} against ${ms(peer)}: ${(peer / time).toFixed(0)}× faster`
      : `${ms(time)}; promptfoo was not run`,
    goal: '40× faster',
  };
}

/** Each call alone, after the user's latest words. */
function singleCalls(messages: ChatMessage[]): ChatMessage[][] {
  return messages.flatMap((message, index) => {
    const user = messages.slice(0, index).findLast(({ role }) => role === 'user');
    if (!user) return [];
    return (message.tool_calls ?? []).map((call) => [
      user,
      { role: 'assistant', content: null, tool_calls: [call] },
    ]);
  });
}

/** Its schema check alone, on given outputs, with cache, history and table off. Its own check of tool calls is slower. */
function timePromptfoo(
  command: string,
  folder: string,
  chats: ChatMessage[][],
  tools: ChatTool[],
): number {
  const schemas = new Map(tools.map(({ function: tool }) => [tool.name, tool.parameters]));
  const tests = Array.from({ length: COUNT }, (_, index) => {
    const call = chats[index % chats.length]?.[1]?.tool_calls?.[0]?.function;
    return {
      providerOutput: call?.arguments,
      assert: [{ type: 'is-json', value: schemas.get(call?.name ?? '') }],
    };
  });
  const config = { prompts: ['recorded'], providers: ['echo'], tests };
  const file = join(folder, 'promptfooconfig.json');
  writeFileSync(file, JSON.stringify(config));
  const flags = ['--no-cache', '--no-write', '--no-table', '--no-progress-bar', '--no-share'];
  const env = {
    NODE_OPTIONS: `--import ${import.meta.resolve('../offline.js')}`,
    PROMPTFOO_CONFIG_DIR: folder,
    PROMPTFOO_DISABLE_TELEMETRY: '1',
    PROMPTFOO_DISABLE_UPDATE: '1',
  };
  return race({ time: [command, 'eval', '-c', file, ...flags] }, 1, { env, findings: 100 }).time;
}
