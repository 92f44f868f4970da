import { expect, test } from 'vitest';
import { lines, outline, read, readOne } from './support.ts';

const human = { type: 'human', content: 'Find A-1' };
const result = { type: 'tool', tool_call_id: 'c', content: 'B-2' };
const fragment = (index: number | null, args: string, name?: string, id?: string) => ({
  content: '',
  tool_call_chunks: [{ name: name ?? null, args, id: id ?? null, index }],
  // LangChain parses each fragment by itself.
  tool_calls: name ? [{ name, args: {}, id }] : [],
  invalid_tool_calls: name ? [] : [{ name: null, args, id: null }],
});
const words = (content: unknown) => ({ content, tool_call_chunks: [] });
const plain = (fields: object) => ({ type: 'AIMessageChunk', ...fields });

const REPLY = [
  words('One '),
  words([{ type: 'text', text: 'moment', index: 0 }]),
  fragment(0, '', 'find', 'c'),
  fragment(0, '{"sku":"A-1","n":'),
  fragment(1, '{', 'stock', 'd'),
  fragment(0, '9007199254740993}'),
  fragment(1, '}'),
];
const JOINED = [
  'user: Find A-1',
  'assistant: One moment',
  'find({"sku":"A-1","n":9007199254740993}) ->+1 B-2',
  'stock({})',
  'assistant: Found it',
];

test.each<[string, (fields: object) => object]>([
  ['plain', plain],
  ["JavaScript's plain", (fields) => ({ type: 'ai', ...fields })],
  ['{type, data}', (fields) => ({ type: 'AIMessageChunk', data: plain(fields) })],
  ['serialised', (kwargs) => ({ lc: 1, type: 'constructor', id: ['AIMessageChunk'], kwargs })],
])('%s chunks join in a list, in a request and one a line', async (_name, wrap) => {
  const messages = [human, ...REPLY.map(wrap), result, wrap(words('Found')), wrap(words(' it'))];
  for (const content of [messages, { messages }, lines(messages)])
    expect(outline(await readOne(content))).toEqual(JOINED);
});

test("LangGraph's pairs of a chunk and its metadata join", async () => {
  const messages = [...REPLY.map(plain), result, plain(words('Found it'))];
  const pairs = messages.map((message) => [message, { langgraph_node: 'agent' }]);
  expect(outline(await readOne(lines([human, ...pairs])))).toEqual(JOINED);
});

test('nodes that stream side by side join apart, also around a result', async () => {
  const from = (node: string, message: object) => [
    message,
    { langgraph_node: node, langgraph_checkpoint_ns: `${node}:1` },
  ];
  const pairs = [
    from('x', plain(words('One '))),
    from('y', plain(words('Two '))),
    from('x', plain(words('moment'))),
    from('y', plain(words('ticks'))),
    from('x', plain(fragment(0, '{"a":', 'find', 'c'))),
    from('y', plain(fragment(0, '{"b":', 'find', 'd'))),
    from('x', plain(fragment(0, '1}'))),
    from('tools', result),
    from('y', plain(fragment(0, '2}'))),
  ];
  for (const content of [pairs, lines(pairs)])
    expect(outline(await readOne(content))).toEqual([
      'assistant: One moment',
      'find({"a":1}) ->+2 B-2',
      'assistant: Two ticks',
      'find({"b":2})',
    ]);
});

test('chunks of two threads join apart', async () => {
  const rows = [fragment(0, '{"a":', 'find', 'c'), fragment(0, '1}')].flatMap((fields) =>
    ['x', 'y'].map((thread_id) => plain({ ...fields, thread_id })),
  );
  const { conversations } = await read(lines(rows));
  expect(conversations.map((one) => [one.id, ...outline(one)])).toEqual([
    ['x', 'find({"a":1})'],
    ['y', 'find({"a":1})'],
  ]);
});

test('histories that hold summed chunks stay one conversation each', async () => {
  const history = [human, plain(fragment(0, '{"sku":"A-1"}', 'find', 'c')), result];
  const { conversations } = await read(lines([history, history]));
  const expected = ['user: Find A-1', 'find({"sku":"A-1"}) -> B-2'];
  expect(conversations.map(outline)).toEqual([expected, expected]);
});

const raw = (call: object) => ({ content: '', additional_kwargs: call });

test.each([
  [
    'whole calls with no index',
    [fragment(null, '{"a":1}', 'find'), fragment(null, '{"a":2}', 'find')],
    ['find({"a":1})', 'find({"a":2})'],
  ],
  [
    'two replies in a row',
    [{ ...words('One'), response_metadata: { finish_reason: 'stop' } }, words('Two')],
    ['assistant: One', 'assistant: Two'],
  ],
  [
    'calls that were never in fragments',
    [{ ...words(''), tool_calls: [{ name: 'find', args: { a: 1 }, id: 'c' }] }],
    ['find({"a":1})'],
  ],
  [
    "only the provider's own fragments",
    [
      raw({ tool_calls: [{ index: 0, id: 'c', function: { name: 'find', arguments: '{"a"' } }] }),
      raw({ tool_calls: [{ index: 0, function: { arguments: ':1}' } }] }),
    ],
    ['find({"a":1})'],
  ],
])('reads %s', async (_name, chunks, expected) => {
  expect(outline(await readOne(chunks.map(plain)))).toEqual(expected);
});
