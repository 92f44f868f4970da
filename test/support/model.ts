import type { ServerResponse } from 'node:http';
import { startHost } from './host.ts';

export interface Step {
  text?: string;
  /** Arguments as an object, or as raw text. */
  calls?: [name: string, values: object | string][];
  /** The stream stops before the reply's end, or stays open there. */
  fault?: 'drop' | 'stall' | 'length';
}

export type Script = (Step | ((response: ServerResponse) => void))[];

const halves = (text: string) => [text.slice(0, text.length / 2), text.slice(text.length / 2)];
const textOf = (values: object | string) =>
  typeof values === 'string' ? values : JSON.stringify(values);

/** Parallel calls come interleaved, and only the first piece of each has its id. */
function openAiChunks({ text = '', calls = [], fault }: Step) {
  const chunk = (delta: object, finish_reason: string | null = null) => ({
    object: 'chat.completion.chunk',
    choices: [{ index: 0, delta, finish_reason }],
  });
  const body = [
    ...halves(text).map((content) => chunk({ content })),
    ...calls.map(([name], index) =>
      chunk({ tool_calls: [{ index, id: `c${index}`, function: { name, arguments: '' } }] }),
    ),
    ...[0, 1].flatMap((half) =>
      calls.map(([, values], index) =>
        chunk({ tool_calls: [{ index, function: { arguments: halves(textOf(values))[half] } }] }),
      ),
    ),
  ];
  const usage = { prompt_tokens: 100, completion_tokens: 10 };
  const end = [chunk({}, fault === 'length' ? 'length' : 'stop'), { choices: [], usage }];
  const frame = (data: object) => `data: ${JSON.stringify(data)}\n\n`;
  return { body: body.map(frame), end: [...end.map(frame), 'data: [DONE]\n\n'] };
}

function anthropicChunks({ text = '', calls = [], fault }: Step) {
  const block = (index: number, content_block: object, deltas: object[]) => [
    { type: 'content_block_start', index, content_block },
    ...deltas.map((delta) => ({ type: 'content_block_delta', index, delta })),
    { type: 'content_block_stop', index },
  ];
  const body = [
    { type: 'message_start', message: { usage: { input_tokens: 100, output_tokens: 1 } } },
    ...block(
      0,
      { type: 'text', text: '' },
      halves(text).map((half) => ({ type: 'text_delta', text: half })),
    ),
    ...calls.flatMap(([name, values], index) =>
      block(
        index + 1,
        { type: 'tool_use', id: `t${index}`, name, input: {} },
        halves(textOf(values)).map((partial_json) => ({ type: 'input_json_delta', partial_json })),
      ),
    ),
  ];
  const stop_reason = fault === 'length' ? 'max_tokens' : 'end_turn';
  const end = [
    { type: 'message_delta', delta: { stop_reason }, usage: { output_tokens: 10 } },
    { type: 'message_stop' },
  ];
  const frame = (data: { type: string }) =>
    `event: ${data.type}\ndata: ${JSON.stringify(data)}\n\n`;
  return { body: body.map(frame), end: end.map(frame) };
}

/** A loopback server that answers each request with the next step, in the format of the route asked. */
export async function startModel(script: Script) {
  const steps = [...script];
  const server = await startHost(({ path }, response) => {
    const step = steps.shift() ?? { text: 'The script has ended.' };
    if (typeof step === 'function') return step(response);
    const { body, end } = (path.endsWith('/messages') ? anthropicChunks : openAiChunks)(step);
    response.writeHead(200, { 'Content-Type': 'text/event-stream' });
    for (const frame of body) response.write(frame);
    if (step.fault === 'drop') response.end();
    else if (step.fault !== 'stall') response.end(end.join(''));
    return undefined;
  });
  return { ...server, sent: (index: number) => JSON.parse(server.requests.at(index)!.body) };
}

export const refusal =
  (status: number, message: string, headers: Record<string, string> = {}) =>
  (response: ServerResponse) =>
    void response
      .writeHead(status, {
        'Content-Type': 'application/json',
        'x-should-retry': 'false',
        ...headers,
      })
      .end(JSON.stringify({ error: { message } }));
