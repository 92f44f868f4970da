import { describe, expect, test } from 'vitest';
import { answers, asks, json, lines, outline, read, readOne, says, user } from './support.ts';

const system = (content: string) => ({ role: 'system', content });
const model = (input: unknown[], ...output: unknown[]) => ({
  'gen_ai.operation.name': 'chat',
  'gen_ai.input.messages': json(input),
  'gen_ai.output.messages': json(output),
});
const tool = (name: string, input?: string, output?: string) => ({
  'gen_ai.operation.name': 'execute_tool',
  'gen_ai.tool.name': name,
  'gen_ai.tool.call.arguments': input,
  'gen_ai.tool.call.result': output,
});
/** Spans in order, each a child of the one at index `parent`, if given. */
const trace = (...all: Record<string, unknown>[]) =>
  all.map(({ parent, end, status, events, ...attributes }, index) => ({
    trace_id: 't',
    span_id: `s${index}`,
    parent_span_id: parent === undefined ? undefined : `s${json(parent)}`,
    start_time: index * 10,
    end_time: end ?? index * 10 + 5,
    status,
    events,
    attributes,
  }));

describe('spans', () => {
  const [go, poll] = [user('Go'), (id: string) => asks([id, 'poll'])];

  test.each<[string, Record<string, unknown>[], string[]]>([
    [
      'the same call made twice',
      [
        model([go], poll('a')),
        model([go, poll('a'), answers('a', '1')], poll('b')),
        model([go, poll('a'), answers('a', '1'), poll('b'), answers('b', '2')]),
      ],
      ['user: Go', 'poll({}) -> 1', 'poll({}) -> 2'],
    ],
    [
      'a window that drops old turns, and a second yes',
      [model([user('yes')], says('Sure?')), model([says('Sure?'), user('yes')], says('Done'))],
      ['user: yes', 'assistant: Sure?', 'user: yes', 'assistant: Done'],
    ],
    [
      'an echo with another id and rewritten arguments',
      [
        model([go], asks(['call_1', 'f', '{"a": 1.50, "b": 2}'])),
        model([go, asks(['fc_1', 'f', '{"b":2,"a":1.5}']), answers('call_1', 'ok')]),
      ],
      ['user: Go', 'f({"a": 1.50, "b": 2}) -> ok'],
    ],
    [
      'a span that wraps another',
      [model([go], poll('a')), { ...model([go], poll('a')), parent: 0 }],
      ['user: Go', 'poll({})'],
    ],
    [
      'two instrumentations side by side',
      [model([go], poll('a')), model([go], poll('a'))],
      ['user: Go', 'poll({})'],
    ],
    [
      'results that only tool spans hold, in another order',
      [
        model([go], asks(['a', 'f', '{"n":1}'], ['b', 'f', '{"n":2}'])),
        tool('f', '{"n":2}', 'two'),
        tool('f', '{"n":1}', 'one'),
      ],
      ['user: Go', 'f({"n":1}) ->+1 one', 'f({"n":2}) -> two'],
    ],
    [
      'a failure that only the tool span shows',
      [
        model([go], poll('a')),
        { ...tool('poll', '{}'), status: { code: 'ERROR' } },
        model([go, poll('a'), answers('a', 'Timeout')]),
      ],
      ['user: Go', 'poll({}) ->! Timeout'],
    ],
    [
      "tool spans under an agent's span",
      [
        { 'input.value': 'Go', 'output.value': 'Done', end: 99 },
        { ...tool('f', '{}', 'ok'), parent: 0 },
      ],
      ['user: Go', 'f({}) -> ok', 'assistant: Done'],
    ],
    [
      "Spring AI's tool spans",
      [
        {
          'spring.ai.tool.definition.name': 'f',
          'spring.ai.tool.call.arguments': '{"n":1}',
          'spring.ai.tool.call.result': 'ok',
        },
      ],
      ['f({"n":1}) -> ok'],
    ],
    [
      'messages in span events',
      [
        {
          'gen_ai.operation.name': 'chat',
          events: [
            { name: 'gen_ai.user.message', attributes: { content: json([{ text: 'Go' }]) } },
            {
              name: 'gen_ai.choice',
              attributes: {
                message: json([{ toolUse: { toolUseId: 'a', name: 'f', input: {} } }]),
              },
            },
          ],
        },
      ],
      ['user: Go', 'f({})'],
    ],
    [
      "the AI SDK's telemetry",
      [
        {
          'ai.operationId': 'ai.generateText.doGenerate',
          'ai.prompt.messages': json([go]),
          'ai.response.toolCalls': json([{ toolCallId: 'a', toolName: 'f', input: '{}' }]),
        },
        {
          'ai.operationId': 'ai.toolCall',
          'ai.toolCall.name': 'f',
          'ai.toolCall.id': 'a',
          'ai.toolCall.result': '"ok"',
        },
      ],
      ['user: Go', 'f({}) -> ok'],
    ],
  ])('merges %s', async (_name, spans, expected) => {
    expect(outline(await readOne(trace(...spans)))).toEqual(expected);
  });

  test("a sub-agent's prompt is not the user's words", async () => {
    const { conversations } = await read(
      trace(
        model([system('Lead'), go], asks(['a', 'delegate'])),
        { ...tool('delegate', '{}', 'Found'), end: 29 },
        { ...model([system('Search'), user('Find X-9')], says('Found')), parent: 1 },
      ),
    );
    expect(conversations.map(outline)).toEqual([
      ['system: Lead', 'user: Go', 'delegate({}) -> Found'],
      ['system: Search', 'user: Find X-9', 'assistant: Found'],
    ]);
    expect(conversations.map(({ id }) => id)).toEqual(['t', 't/2']);
  });

  test("a tool's span without content is named, unless a model's span shows the call", async () => {
    const { problems } = await read(trace(model([go]), tool('poll')));
    expect(problems).toEqual([expect.stringContaining('Trace t ran poll, but no span holds')]);
    const told = await readOne(trace(model([go], poll('a')), tool('poll')));
    expect(outline(told)).toEqual(['user: Go', 'poll({})']);
  });

  test("any-agent's attributes give a tool's arguments and result", async () => {
    const run = { ...tool('f'), 'gen_ai.tool.args': '{"a":1}', 'gen_ai.output': 'Done' };
    expect(outline(await readOne(trace(model([go]), run)))).toEqual([
      'user: Go',
      'f({"a":1}) -> Done',
    ]);
  });

  test('spans without content say so, and invent no call', async () => {
    expect(await read(trace(tool('f')))).toEqual({
      conversations: [],
      problems: [expect.stringContaining('content capture')],
    });
  });
});

describe('requests with their responses', () => {
  const pair = (messages: unknown[], message: unknown) => ({
    request: { messages },
    response: { choices: [{ message }] },
  });

  test('interleaved conversations that start alike stay apart', async () => {
    const start = (id: string) => [user('Go'), asks([id, 'f']), answers(id, id)];
    const { conversations } = await read(
      lines([
        pair([user('Go')], asks(['a', 'f'])),
        pair([user('Go')], asks(['b', 'f'])),
        pair(start('a'), says('First')),
        pair(start('b'), says('Second')),
      ]),
    );
    expect(conversations.map(outline)).toEqual([
      ['user: Go', 'f({}) -> a', 'assistant: First'],
      ['user: Go', 'f({}) -> b', 'assistant: Second'],
    ]);
  });

  test('a first request that failed and its retry are one conversation', async () => {
    const failed = { request: { messages: [user('Go')] }, response: { error: 'Overloaded' } };
    const conversation = await readOne(lines([failed, pair([user('Go')], asks(['a', 'f']))]));
    expect(outline(conversation)).toEqual(['user: Go', 'f({})']);
  });

  test('instructions that a response repeats are kept once', async () => {
    const instructions = 'Be brief';
    const conversation = await readOne({
      request: { instructions, input: [user('Go')] },
      response: { object: 'response', instructions, output: [says('Done')] },
    });
    expect(outline(conversation)).toEqual(['system: Be brief', 'user: Go', 'assistant: Done']);
  });

  test.each<[string, (text: string, index: number) => unknown[]]>([
    [
      'Anthropic',
      (text, index) => [
        { type: 'content_block_delta', index, delta: { text } },
        { type: 'content_block_stop', index },
      ],
    ],
    [
      'Responses',
      (delta) => [
        { type: 'response.output_text.delta', delta },
        { type: 'response.output_text.done' },
      ],
    ],
    ['Bedrock', (text) => [{ contentBlockDelta: { delta: { text } } }, { contentBlockStop: {} }]],
    ['AI SDK', (delta) => [{ type: 'text-delta', delta }, { type: 'text-end' }]],
  ])('text blocks that %s streams match their echo', async (_name, chunksOf) => {
    const texts = ['One', 'Two'];
    const echo = says(texts.map((text) => ({ type: 'text', text })));
    const conversation = await readOne(
      lines([
        { request: { messages: [user('Go')] }, response: texts.flatMap(chunksOf) },
        pair([user('Go'), echo, user('More')], says('Done')),
      ]),
    );
    expect(outline(conversation)).toEqual([
      'user: Go',
      'assistant: One',
      'assistant: Two',
      'user: More',
      'assistant: Done',
    ]);
  });

  test('a turn that the client added does not split the conversation', async () => {
    const later = [user('Go'), asks(['a', 'f']), answers('a', '1'), says('OK'), user('More')];
    const conversation = await readOne(
      lines([pair([user('Go')], asks(['a', 'f'])), pair(later, says('Done'))]),
    );
    expect(outline(conversation)).toEqual([
      'user: Go',
      'f({}) -> 1',
      'assistant: OK',
      'user: More',
      'assistant: Done',
    ]);
  });
});
