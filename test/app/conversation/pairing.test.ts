import { describe, expect, test } from 'vitest';
import { answers, asks, events, lines, outline, readOne, says, user } from './support.ts';

test.each<[string, unknown[], string[]]>([
  [
    'an id reused in a later round',
    [asks(['c0', 'a']), answers('c0', '1'), asks(['c0', 'b']), answers('c0', '2')],
    ['a({}) -> 1', 'b({}) -> 2'],
  ],
  [
    'a reused id whose first call had no answer',
    [asks(['c0', 'a']), user('Well?'), asks(['c0', 'b']), answers('c0', '2')],
    ['a({})', 'user: Well?', 'b({}) -> 2'],
  ],
  [
    'one id on parallel calls',
    [asks(['c', 'a'], ['c', 'b']), answers('c', '1'), answers('c', '2')],
    ['a({}) ->+1 1', 'b({}) -> 2'],
  ],
  [
    'results out of order',
    [asks(['x', 'a'], ['y', 'b']), answers('y', '2'), answers('x', '1')],
    ['a({}) ->+1 1', 'b({}) -> 2'],
  ],
  [
    'empty and missing ids',
    [asks(['', 'a'], [undefined, 'b']), answers('', '1'), answers(undefined, '2')],
    ['a({}) ->+1? 1', 'b({}) ->? 2'],
  ],
  [
    "the tool's name as the role",
    [asks(['x', 'a'], ['y', 'byTitle']), { role: 'byTitle', content: '[]' }],
    ['a({})', 'byTitle({}) ->? []'],
  ],
  [
    'an unknown role that is no tool',
    [asks(['x', 'a']), { role: 'critic', content: 'Poor' }],
    ['a({})', 'assistant: Poor'],
  ],
  [
    'a result told twice',
    [asks(['x', 'a'], ['y', 'a']), answers('x', '1'), answers('x', '1')],
    ['a({}) ->+1 1', 'a({})'],
  ],
  [
    'a result that comes late',
    [asks(['x', 'a']), says('Wait'), user('Fine'), answers('x', '1')],
    ['a({}) ->+2 1', 'assistant: Wait', 'user: Fine'],
  ],
  [
    'the older function role',
    [
      { role: 'assistant', function_call: { name: 'a', arguments: '' } },
      { role: 'function', name: 'a', content: '1' },
    ],
    ['a() ->? 1'],
  ],
])('pairs %s', async (_name, messages, expected) => {
  const conversation = await readOne([user('Go'), ...messages]);
  expect(outline(conversation).slice(1)).toEqual(expected);
  expect(conversation.startsMidway).toBeUndefined();
});

test.each<[string, unknown]>([
  ['a result with no call', [answers('x', '1'), user('And now?')]],
  ['a call before any words', [asks(['x', 'a']), answers('x', '1'), user('And now?')]],
  ['a reply that the provider kept', { previous_response_id: 'r1', input: [user('And now?')] }],
])('%s shows that the recording starts midway', async (_name, content) => {
  expect((await readOne(content)).startsMidway).toBe(true);
});

describe('streams', () => {
  const piece = (index: number | undefined, text: string, id?: string, name?: string) => ({
    choices: [
      { index: 0, delta: { tool_calls: [{ index, id, function: { name, arguments: text } }] } },
    ],
  });
  const [A, B] = ['f({"sku":"A"})', 'f({"sku":"B"})'];

  test.each<[string, unknown[], string[]]>([
    ['later pieces with no id', [piece(0, '{"sku":', 'c1', 'f'), piece(0, '"A"}')], [A]],
    [
      'the id and name on every piece',
      [piece(0, '{"sku":', 'c1', 'f'), piece(0, '"A"}', 'c1', 'f')],
      [A],
    ],
    ['a new id on every piece', [piece(0, '{"sku":', 'c1', 'f'), piece(0, '"A"}', 'c2')], [A]],
    [
      'interleaved calls',
      [
        piece(0, '{"sku":', 'c1', 'f'),
        piece(1, '{"sku":', 'c2', 'f'),
        piece(0, '"A"}'),
        piece(1, '"B"}'),
      ],
      [A, B],
    ],
    [
      'parallel calls that share an index',
      [piece(0, '{"sku":"A"}', 'c1', 'f'), piece(0, '{"sku":"B"}', 'c2', 'f')],
      [A, B],
    ],
    [
      'pieces with no index',
      [piece(undefined, '{"sku":', 'c1', 'f'), piece(undefined, '"A"}')],
      [A],
    ],
    [
      'fused calls, which stay fused',
      [piece(0, '{"sku":"A"}', 'c1', 'f'), piece(0, '{"sku":"B"}')],
      ['f({"sku":"A"}{"sku":"B"})'],
    ],
    [
      'Anthropic, with no arguments',
      [
        {
          type: 'content_block_start',
          index: 0,
          content_block: { type: 'tool_use', id: 'c', name: 'f', input: {} },
        },
        { type: 'content_block_delta', index: 0, delta: { partial_json: '' } },
      ],
      ['f({})'],
    ],
    [
      'Responses, cut off',
      [
        { type: 'response.output_text.delta', delta: 'One moment' },
        {
          type: 'response.output_item.added',
          output_index: 1,
          item: { type: 'function_call', call_id: 'c', name: 'f', arguments: '' },
        },
        { type: 'response.function_call_arguments.delta', output_index: 1, delta: '{"sk' },
      ],
      ['assistant: One moment', 'f({"sk)'],
    ],
    [
      'Gemini',
      [
        [{ text: 'One ' }],
        [{ text: 'moment' }],
        ['A', 'B'].map((sku) => ({ functionCall: { name: 'f', args: { sku } } })),
      ].map((parts) => ({ candidates: [{ content: { parts } }] })),
      ['assistant: One moment', A, B],
    ],
    [
      'Bedrock',
      [
        {
          contentBlockStart: {
            contentBlockIndex: 0,
            start: { toolUse: { toolUseId: 'c', name: 'f' } },
          },
        },
        ...['{"sku":', '"A"}'].map((input) => ({
          contentBlockDelta: { contentBlockIndex: 0, delta: { toolUse: { input } } },
        })),
      ],
      [A],
    ],
    [
      'the AI SDK',
      [
        { type: 'tool-input-start', toolCallId: 'c', toolName: 'f' },
        { type: 'tool-input-delta', toolCallId: 'c', inputTextDelta: '{"sku"' },
        { type: 'tool-input-available', toolCallId: 'c', toolName: 'f', input: { sku: 'A' } },
        { type: 'tool-output-available', toolCallId: 'c', output: 3 },
      ],
      [`${A} -> 3`],
    ],
  ])('joins %s', async (_name, chunks, expected) => {
    const raw = `: ping\n\nevent: chunk\n${events(chunks)}data: [DONE]\n`;
    for (const content of [chunks, lines(chunks), raw, raw.replaceAll('\n\n', '\r\n')]) {
      expect(outline(await readOne(content))).toEqual(expected);
    }
  });

  test('neither of two interleaved calls has seen the result of the other', async () => {
    const chunks = [
      piece(0, '{', 'c1', 'f'),
      piece(1, '{', 'c2', 'g'),
      piece(0, '}'),
      piece(1, '}'),
    ];
    const conversation = await readOne(
      lines([user('Go'), ...chunks, answers('c1', '1'), answers('c2', '2')]),
    );
    expect(outline(conversation)).toEqual(['user: Go', 'f({}) ->+1 1', 'g({}) -> 2']);
  });
});
