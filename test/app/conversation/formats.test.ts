import { describe, expect, test } from 'vitest';
import { OUTLINE, SAMPLES, TOOLS } from './samples.ts';
import { answers, asks, json, lines, outline, read, readOne, says, user } from './support.ts';

describe.each(SAMPLES)('$name', ({ text, hasTools }) => {
  test('gives the same conversation as every other format', async () => {
    const conversation = await readOne(text);
    expect(outline(conversation)).toEqual(OUTLINE);
    expect(conversation.tools).toBe(hasTools ? TOOLS : undefined);
    expect(conversation.startsMidway).toBeUndefined();
  });

  test('reads the same with a byte order mark, CRLF and blank lines', async () => {
    const saved = `\uFEFF\r\n${text.replaceAll('\n', '\r\n\r\n')}\r\n`;
    expect(outline(await readOne(saved))).toEqual(OUTLINE);
  });
});

test("reads the three call shapes of Configure's executeTool", async () => {
  const calls = [
    { name: 'read', arguments: { box: 'a' }, result: { facts: [] } },
    { name: 'search', input: { query: 'b' }, error: 'Not allowed' },
    { function: { name: 'forget', arguments: '{"id": "c"}' } },
  ];
  for (const content of [calls, lines(calls)]) {
    expect(outline(await readOne(content))).toEqual([
      'read({"box":"a"}) -> {"facts":[]}',
      'search({"query":"b"}) ->! Not allowed',
      'forget({"id": "c"})',
    ]);
  }
  const bare = calls.map(({ name, function: inner, input, arguments: text }) => ({
    name,
    function: inner,
    input,
    arguments: text,
  }));
  expect(
    outline(await readOne([user('Hi'), { role: 'assistant', tool_calls: bare }])).slice(1),
  ).toEqual(['read({"box":"a"})', 'search({"query":"b"})', 'forget({"id": "c"})']);
});

test.each<[string, unknown]>([
  ['Anthropic', user([{ type: 'tool_result', tool_use_id: 'c', content: 'No', is_error: true }])],
  [
    'Bedrock',
    user([{ toolResult: { toolUseId: 'c', content: [{ text: 'No' }], status: 'error' } }]),
  ],
  [
    'Gemini',
    { role: 'user', parts: [{ function_response: { id: 'c', response: { error: 'No' } } }] },
  ],
  ['LangChain', { type: 'tool', tool_call_id: 'c', content: 'No', status: 'error' }],
  [
    'the AI SDK',
    {
      role: 'tool',
      content: [
        { type: 'tool-result', toolCallId: 'c', output: { type: 'error-text', value: 'No' } },
      ],
    },
  ],
  ['MCP', answers('c', { content: [{ type: 'text', text: 'No' }], isError: true })],
])("a failure in %s is the call's error, and not the user's words", async (_name, failure) => {
  const conversation = await readOne([user('Go'), asks(['c', 'f']), failure]);
  expect(outline(conversation)).toEqual(['user: Go', 'f({}) ->! No']);
});

test('a list that a tool returned is not taken for content blocks', async () => {
  const notes = [{ id: 7, type: 'text', text: 'a', author: 'b' }];
  const conversation = await readOne([user('Go'), asks(['c', 'f']), answers('c', notes)]);
  expect(conversation.events[1]).toMatchObject({ result: { kind: 'json', text: json(notes) } });
});

test('arguments keep their faults: broken text, a repeated key, an unparsable LangChain call', async () => {
  const repeated =
    '[{"role":"assistant","content":[{"type":"tool_use","name":"f","input":{"a":1.50,"a":2}}]}]';
  expect(outline(await readOne(repeated))).toEqual(['f({"a":1.50,"a":2})']);
  expect(outline(await readOne([asks(['c', 'f', '{"a":'])]))).toEqual(['f({"a":)']);
  const invalid = { type: 'ai', content: '', invalid_tool_calls: [{ name: 'f', args: '{a}' }] };
  expect(outline(await readOne([invalid]))).toEqual(['f({a})']);
});

describe('HAR', () => {
  const entry = (body: unknown, content: object) => ({
    startedDateTime: '2027-01-01T00:00:00Z',
    request: {
      url: 'https://me:KEY-1@example.test/v1?key=KEY-2',
      headers: [{ name: 'Authorization', value: 'Bearer KEY-3' }],
      cookies: [{ name: 'session', value: 'KEY-4' }],
      queryString: [{ name: 'key', value: 'KEY-2' }],
      postData: { text: json(body) },
    },
    response: { status: 200, headers: [{ name: 'Set-Cookie', value: 'KEY-5' }], content },
  });

  test('keeps no credential, and skips other traffic', async () => {
    const tools = [{ type: 'mcp', name: 'crm', authorization: 'KEY-6', headers: { a: 'KEY-7' } }];
    const text = Buffer.from(json({ choices: [{ message: says('Hello') }] })).toString('base64');
    const entries = [
      entry({ password: 'KEY-8' }, {}),
      entry({ messages: [user('Hi')], tools }, { text, encoding: 'base64' }),
    ];
    const conversation = await readOne({ log: { entries } });
    expect(outline(conversation)).toEqual(['user: Hi', 'assistant: Hello']);
    expect(json(conversation)).not.toContain('KEY-');
  });

  test('names a response that it cannot read, without its URL', async () => {
    const { conversations, problems } = await read({
      log: { entries: [entry({ messages: [user('Hi')] }, { text: '1f8b08' })] },
    });
    expect(conversations.map(outline)).toEqual([['user: Hi']]);
    expect(problems).toEqual([
      expect.stringContaining('The response at 2027-01-01T00:00:00Z is in no known format'),
    ]);
    expect(problems[0]).not.toContain('KEY-');
  });
});

test('a text document in a result is part of the result', async () => {
  const content = [
    { type: 'text', text: 'Your bill:' },
    { type: 'document', source: { type: 'text', media_type: 'text/plain', data: 'INV-2231' } },
  ];
  const { events } = await readOne([
    { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'bill', input: {} }] },
    { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', content }] },
  ]);
  expect(events).toMatchObject([{ result: { text: 'Your bill:\nINV-2231' } }]);
});
