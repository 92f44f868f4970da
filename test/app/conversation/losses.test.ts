import { describe, expect, test } from 'vitest';
import { asks, json, lines, outline, read, readOne, says, user } from './support.ts';

const human = { type: 'human', content: 'Find A-1' };
const calls = [{ name: 'find', args: { sku: 'A-1' }, id: 'c' }];
const FIND = 'find({"sku":"A-1"})';

describe('a message whose type is damaged', () => {
  test.each([
    { type: 'a1', content: 'Hello' },
    { type: 'a1', data: { content: 'Hello' } },
    { lc: 1, type: 'constructor', id: ['langchain_core', 'a1'], kwargs: { content: 'Hello' } },
  ])('is named with its line: %j', async (damaged) => {
    expect((await read(`[\n${json(human)},\n${json(damaged)}\n]`)).problems).toEqual([
      'chat.txt:3: Message 2 has no role, and its type "a1" names none.',
    ]);
    expect((await read(lines([human, damaged, human]))).problems).toEqual([
      expect.stringContaining('chat.txt:2: This is in no known format.'),
    ]);
  });

  test('keeps its calls inside a logged request', async () => {
    const messages = [human, { type: 'a1', content: '', tool_calls: calls }];
    expect(outline(await readOne({ request: { messages } }))).toEqual(['user: Find A-1', FIND]);
  });

  test("is not confused with reasoning or a log's own records", async () => {
    const reasoning = { type: 'reasoning', content: [{ type: 'reasoning_text', text: 'Hm' }] };
    const record = { type: 'queue-operation', operation: 'enqueue', content: 'Find A-1' };
    expect(outline(await readOne([human, reasoning]))).toEqual(['user: Find A-1']);
    expect(outline(await readOne(lines([human, reasoning, record])))).toEqual(['user: Find A-1']);
  });
});

test.each([
  ['has no content', { type: 'ai', tool_calls: calls }],
  [
    'has an unknown role',
    {
      role: 'claude',
      content: [{ type: 'tool_use', id: 'c', name: 'find', input: { sku: 'A-1' } }],
    },
  ],
])('a message that %s keeps its call', async (_name, message) => {
  expect(outline(await readOne([human, message]))).toEqual(['user: Find A-1', FIND]);
});

test('documents with CR line ends keep their text and their lines', async () => {
  const text = ['Café', 'Two'].map((words) => JSON.stringify([user(words)], null, 2)).join('\n');
  const { conversations, problems } = await read(text.replaceAll('\n', '\r'));
  expect(problems).toEqual([]);
  expect(conversations.map((one) => [one.id, ...outline(one)])).toEqual([
    ['chat.txt:1', 'user: Café'],
    ['chat.txt:7', 'user: Two'],
  ]);
});

test.each([
  [{ searchResult: { content: [{ text: 'B-2' }] } }, '{"content":[{"text":"B-2"}]}'],
  [{ document: { name: 'stock', source: { text: 'B-2' } } }, 'B-2'],
])("Bedrock's %j is a result, and its citation an answer", async (block, text) => {
  const conversation = await readOne([
    user('Go'),
    asks(['c', 'f']),
    user([{ toolResult: { toolUseId: 'c', content: [block] } }]),
    says([{ citationsContent: { content: [{ text: 'It is B-2' }], citations: [] } }]),
  ]);
  expect(outline(conversation)).toEqual(['user: Go', `f({}) -> ${text}`, 'assistant: It is B-2']);
});

const FOUND = ['user: Find A-1', `${FIND} -> B-2`];
const ask = { id: 'c', name: 'find', arguments: { sku: 'A-1' } };

test.each<[string, unknown, string[]]>([
  [
    "LangChain's pairs",
    { messages: [['user', 'Find A-1'], { type: 'ai', tool_calls: calls }] },
    ['user: Find A-1', FIND],
  ],
  [
    "an ADK session's events",
    {
      events: [
        { role: 'user', parts: [{ text: 'Find A-1' }] },
        { role: 'model', parts: [{ functionCall: calls[0] }] },
        { role: 'user', parts: [{ functionResponse: { id: 'c', response: { result: 'B-2' } } }] },
      ].map((content) => ({ author: 'shop', content })),
    },
    FOUND,
  ],
  [
    "Gemini's interactions",
    [
      human,
      says([{ type: 'function_call', ...ask }]),
      user([{ type: 'function_result', call_id: 'c', name: 'find', result: 'B-2' }]),
    ],
    ['user: Find A-1', `${FIND} ->? B-2`],
  ],
  [
    "a call in a part of an unknown type, but not the provider's own",
    [
      human,
      says([
        { type: 'toolCall', ...ask },
        { type: 'server_tool_use', ...ask },
      ]),
    ],
    ['user: Find A-1', FIND],
  ],
  [
    'a lone call in place of a list',
    [human, { role: 'assistant', tool_calls: { function: ask } }],
    ['user: Find A-1', FIND],
  ],
  [
    'calls that are cut off',
    [human, { role: 'assistant', tool_calls: '[{"id":"c' }],
    ['user: Find A-1', '([{"id":"c)'],
  ],
])('reads %s', async (_name, content, expected) => {
  expect(outline(await readOne(content))).toEqual(expected);
});

test("a span's cut history is named, and is not the user's words", async () => {
  const attributes = {
    'gen_ai.operation.name': 'chat',
    'gen_ai.input.messages': json([says('Try X-9'), user('Go on')]).slice(0, -5),
    'gen_ai.output.messages': json([asks(['c', 'f', '{"id":"X-9"}'])]),
  };
  const { conversations, problems } = await read({ trace_id: 't', attributes });
  expect(conversations.map(outline)).toEqual([['f({"id":"X-9"})']]);
  expect(conversations[0]?.startsMidway).toBe(true);
  expect(problems).toEqual([expect.stringContaining('Trace t has messages that are cut off')]);
});

describe('a result whose type is damaged', () => {
  const call = { type: 'function_call', call_id: 'c', name: 'find', arguments: '{"sku":"A-1"}' };
  const items = (type: unknown) => [user('Find A-1'), call, { type, call_id: 'c', output: 'B-2' }];

  test.each(['function_call_outpt', 'functon_call_output', 'function_cal_result', 'x'])(
    'is named with its line: %s',
    async (type) => {
      expect((await read({ input: items(type) })).problems).toEqual([
        `chat.txt:1: Message 3 has no role, and its type "${type}" names none.`,
      ]);
      const wrapped = items(type).map((payload) => ({ type: 'response_item', payload }));
      for (const log of [items(type), wrapped])
        expect((await read(lines(log))).problems).toEqual([
          expect.stringContaining('chat.txt:3: This is in no known format.'),
        ]);
    },
  );

  test.each(['function_call_outpt', undefined])('is kept in a logged request: %s', async (type) => {
    expect(outline(await readOne({ request: { input: items(type) } }))).toEqual(FOUND);
  });

  test("is kept among a message's parts", async () => {
    const part = { type: 'tool_reslt', tool_use_id: 'c', content: 'B-2' };
    expect(outline(await readOne([user('Find A-1'), call, user([part])]))).toEqual(FOUND);
  });

  test.each(['computer_call_output', 'local_shell_call_output', 'apply_patch_call_output'])(
    "is not confused with the provider's own %s",
    async (type) => expect(outline(await readOne(items(type)))).toEqual(['user: Find A-1', FIND]),
  );
});
