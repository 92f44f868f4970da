import { describe, expect, test, vi } from 'vitest';
import { connectModel } from '../../../app/simulation/model/connect.ts';
import { freePort } from '../../support/host.ts';
import { refusal } from '../../support/model.ts';
import { errorsOf } from '../engine/support.ts';
import { GUJI, KEY, scriptedModel, withModel } from './support.ts';

const parallel = {
  text: 'Looking it up.',
  calls: [
    ['CatalogTool__search', { name: 'Guji' }],
    ['CatalogTool__restock', '{"sku":"ETH-GUJI-250","bags":9007199254740993}'],
  ] as [string, object | string][],
};

describe.each(['anthropic', 'openai', 'compatible'] as const)('%s', (provider) => {
  test('joins fragmented parallel calls, and neither grounds the other', async () => {
    const { say, timeline, simulation, streamed, server } = await withModel(
      [
        parallel,
        { calls: [['CatalogTool__restock', { sku: GUJI.sku, bags: 4 }]] },
        { text: 'Done.' },
      ],
      { provider },
    );
    await say('Add 4 bags of the Guji');

    expect(timeline.events).toMatchObject([
      { kind: 'user' },
      { kind: 'assistant', text: 'Looking it up.' },
      { arguments: '{"name":"Guji"}', result: { delay: 1 } },
      { arguments: '{"sku":"ETH-GUJI-250","bags":9007199254740993}' },
      { arguments: '{"sku":"ETH-GUJI-250","bags":4}' },
      { kind: 'assistant', text: 'Done.' },
    ]);
    expect(timeline.trace.calls.map(errorsOf)).toEqual([
      [],
      ['wrong_type /bags', 'ungrounded /sku'],
      [],
    ]);
    expect(streamed.slice(0, 3)).toEqual(['Looking', 'Looking it up.', '']);
    expect(simulation.usage).toMatchObject({ requests: 3, inputTokens: 300, outputTokens: 30 });
    expect(server.requests[1]!.body).toContain('9007199254740993');
  });

  test.each([
    ['a bad key', refusal(401, `Incorrect key ${KEY}`), /refused the key\. Set \w+_KEY/],
    [
      'a rate limit',
      refusal(429, 'Slow down.', { 'retry-after': '20' }),
      /again in 20 s.*Slow down/,
    ],
    ['an unknown model', refusal(404, 'No such model.'), /has no model tiny/],
    [
      'an error that repeats the key',
      refusal(500, `Oops ${KEY}`),
      /500.*Oops secret_ref:model-key/,
    ],
    ['a redirect', refusal(307, '', { location: '/elsewhere' }), /redirects/],
    ['a dropped stream', { ...parallel, fault: 'drop' as const }, /ended before the reply did/],
  ])('%s is named, and the turn can go on', async (_name, step, message) => {
    const { say, played, simulation, timeline } = await withModel([step, { text: 'Hello.' }], {
      provider,
    });
    await say('Hi');
    expect(simulation.progress).toMatchObject({ notice: { kind: 'failure' }, canContinue: true });
    expect(simulation.progress.notice!.message).toMatch(message);
    expect(simulation.progress.notice!.message).not.toContain(KEY);
    expect(timeline.events).toHaveLength(1);

    await played(() => simulation.resume());
    expect(timeline.events.at(-1)).toMatchObject({ text: 'Hello.' });
    expect(simulation.progress.notice).toBeUndefined();
  });

  test('a reply can be cancelled, and makes none of its calls', async () => {
    const { simulation, streamed, timeline } = await withModel([{ ...parallel, fault: 'stall' }], {
      provider,
    });
    simulation.say('Hi');
    await vi.waitUntil(() => streamed.length > 0, 10_000);
    simulation.stop();
    await simulation.settled();
    expect(timeline.events).toHaveLength(1);
    expect(simulation.progress).toMatchObject({ isBusy: false, notice: undefined });
  });

  test('a reply that ran out of room makes none of its calls', async () => {
    const { say, simulation, verdicts } = await withModel([{ ...parallel, fault: 'length' }], {
      provider,
    });
    await say('Hi');
    expect(verdicts()).toEqual([]);
    expect(simulation.progress.notice?.message).toMatch(/cut off/);
  });
});

test('OpenAI gets functions, and one tool message a call', async () => {
  const { say, server } = await withModel([parallel], { provider: 'openai' });
  await say('Guji');
  expect(server.requests[1]).toMatchObject({
    path: '/v1/chat/completions',
    headers: { authorization: `Bearer ${KEY}` },
  });
  const { model, stream, tools, messages } = server.sent(1);
  expect([model, stream]).toEqual(['tiny', true]);
  expect(tools[0]).toMatchObject({
    type: 'function',
    function: { name: 'CatalogTool__search', parameters: { type: 'object', required: ['name'] } },
  });
  expect(messages).toMatchObject([
    { role: 'system' },
    { role: 'user', content: 'Guji' },
    {
      role: 'assistant',
      content: 'Looking it up.',
      tool_calls: [{ id: 'call_2' }, { id: 'call_3' }],
    },
    { role: 'tool', tool_call_id: 'call_2', content: JSON.stringify([GUJI]) },
    { role: 'tool', tool_call_id: 'call_3', content: expect.stringMatching(/refused.*\/sku: /s) },
  ]);
});

test('Anthropic gets tools, and all results in one message', async () => {
  const { say, server } = await withModel([parallel], { provider: 'anthropic' });
  await say('Guji');
  expect(server.requests[1]).toMatchObject({
    path: '/v1/messages',
    headers: { authorization: `Bearer ${KEY}`, 'anthropic-version': expect.any(String) },
  });
  const { system, max_tokens, tools, messages } = server.sent(1);
  expect([typeof system, typeof max_tokens]).toEqual(['string', 'number']);
  expect(tools[0]).toMatchObject({ name: 'CatalogTool__search', input_schema: { type: 'object' } });
  expect(messages).toMatchObject([
    { role: 'user', content: 'Guji' },
    {
      role: 'assistant',
      content: [
        { type: 'text' },
        { type: 'tool_use', id: 'call_2', input: { name: 'Guji' } },
        { id: 'call_3' },
      ],
    },
    {
      role: 'user',
      content: [{ tool_use_id: 'call_2' }, { tool_use_id: 'call_3', is_error: true }],
    },
  ]);
});

const ask = { system: '', messages: [], functions: [] };
const { signal } = new AbortController();

test('a compatible server gets nothing of an OpenAI account', async () => {
  const server = await scriptedModel([{ text: 'Hi' }]);
  for (const name of ['OPENAI_API_KEY', 'OPENAI_ORG_ID', 'OPENAI_PROJECT_ID'])
    vi.stubEnv(name, KEY);
  vi.stubEnv('OPENAI_CUSTOM_HEADERS', `X-Gateway: ${KEY}`);
  vi.stubEnv('TOOLCLASS_MODEL_KEY', '');
  const model = await connectModel({ provider: 'compatible', model: 'tiny', baseUrl: server.url });
  await model.reply(ask, { signal });
  expect(JSON.stringify(server.requests)).not.toContain(KEY);
  expect(server.requests[0]!.headers.authorization).toBeUndefined();
});

test('a missing key and a server that is down are named', async () => {
  await scriptedModel([]);
  vi.stubEnv('ANTHROPIC_API_KEY', '');
  await expect(connectModel({ provider: 'anthropic', model: 'tiny' })).rejects.toThrow(
    /ANTHROPIC_API_KEY/,
  );
  const baseUrl = `http://127.0.0.1:${await freePort()}`;
  const model = await connectModel({ provider: 'compatible', model: 'tiny', baseUrl });
  await expect(model.reply(ask, { signal })).rejects.toThrow(
    `Cannot reach the model at ${baseUrl}.`,
  );
});
