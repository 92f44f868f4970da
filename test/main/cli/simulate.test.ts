import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';
import { refusal, startModel } from '../../support/model.ts';
import type { Script, Step } from '../../support/model.ts';
import { SHOP } from '../../support/shop.ts';

const SCENARIO = `
id: price
context: { toolClass: CatalogTool }
events:
  - user: Put the Guji at 12
  - call: CatalogTool__search
    arguments: { name: Guji }
    result: [{ sku: ETH-250, name: Guji, grams: 250, price: 9, bagsInStock: 3 }]
  - call: CatalogTool__setPrice
    arguments: { sku: ETH-250, price: 12 }
    answer: accept
`;
const setPrice = (sku: string): Step => ({
  calls: [['CatalogTool__setPrice', { sku, price: 12 }]],
});
const GOOD: Script = [
  { calls: [['CatalogTool__search', { name: 'Guji' }]] },
  setPrice('ETH-250'),
  { text: 'Done.' },
];
const BAD: Script = [setPrice('GUJI-1'), { text: 'Sorry.' }];

async function simulate(script: Script, args: string[], { scenario = SCENARIO, env = {} } = {}) {
  const model = await startModel(script);
  onTestFinished(() => model.close());
  const file = join(tempFolder(), 'price.yaml');
  writeFileSync(file, scenario);
  const address = args.includes('--model') ? [] : ['--model', 'tiny', '--base-url', model.url];
  const addresses = { ANTHROPIC_BASE_URL: model.url, OPENAI_BASE_URL: model.url };
  const run = await toolclass(['simulate', file, '--project', SHOP, ...address, ...args], {
    env: { ...addresses, ...env },
  });
  return { ...run, model };
}

test('reports how often each call was accepted over the runs, and why not', async () => {
  const { status, stdout } = await simulate([...GOOD, ...BAD], ['--runs', '2']);
  expect(stdout).toContain('CatalogTool__setPrice  1 of 2 accepted (50%), called in 2 of 2 runs');
  expect(stdout).toContain('1× ungrounded at /sku [nowhere]');
  expect(stdout).toMatch(
    /5 model requests: 500 tokens in, 50 out.*\n2 conversations, 3 calls: 2 accepted, 1 rejected.*\n$/,
  );
  expect(status).toBe(1);
});

test('a name that begins with claude goes to Anthropic, and --save keeps the run', async () => {
  const env = { ANTHROPIC_API_KEY: 'test-key-123456', TOOLCLASS_DATA_DIR: tempFolder() };
  const { status, stdout, model } = await simulate(
    GOOD,
    ['--model', 'claude-x', '--format', 'json', '--save'],
    { env },
  );
  expect(JSON.parse(stdout)).toMatchObject({
    summary: { conversations: 1, calls: 2, accepted: 2 },
    conversations: [{ id: 'price' }],
    functions: [
      { function: 'CatalogTool__search', accepted: 1 },
      { accepted: 1, refusals: [] },
    ],
    usage: { requests: 3 },
  });
  expect([status, model.requests[0]!.path]).toEqual([0, '/v1/messages']);
  expect((await toolclass(['sessions', 'list'], { env, cwd: SHOP })).stdout).toContain('price');
});

test('a failed request ends with status 2, and the runs so far are reported', async () => {
  const { status, stdout, stderr, model } = await simulate(
    [...GOOD, refusal(429, 'Slow down.')],
    ['--runs', '5', '--format', 'json'],
  );
  expect([status, model.requests.length]).toEqual([2, 4]);
  expect(stderr).toMatch(/rate-limited/);
  expect(JSON.parse(stdout).summary.accepted).toBe(2);
});

test.each([
  [[], { scenario: 'events:\n  - assistant: Hi\n' }, /no user turn/],
  [['--runs', '0'], {}, /whole number/],
  [['--model', 'gpt-x'], { env: { OPENAI_API_KEY: '' } }, /OPENAI_API_KEY is not set/],
])('bad input %j sends nothing', async (args, options, message) => {
  const { status, stderr, model } = await simulate([], args, options);
  expect([status, model.requests.length]).toEqual([2, 0]);
  expect(stderr).toMatch(message);
});

test('each run gets its own copy of the profile sandbox, as the user left it', async () => {
  const env = { TOOLCLASS_DATA_DIR: tempFolder() };
  const memories = join(tempFolder(), 'memories.json');
  const show = async () => (await toolclass(['sandbox', 'show', 'memories'], { env })).stdout;
  writeFileSync(
    memories,
    JSON.stringify([{ ...JSON.parse(await show())[0], text: 'Owns a tandem.' }]),
  );
  await toolclass(['sandbox', 'put', 'memories', memories], { env });
  const before = await show();
  const run: Script = [
    { calls: [['configure_profile_search', { query: 'tandem' }]] },
    { calls: [['configure_profile_remember', { fact: 'The tandem is red.' }]] },
    { text: 'Noted.' },
  ];
  const { status, model } = await simulate(
    [...run, ...run],
    ['--runs', '2', '--profile-tools', 'default'],
    { env, scenario: 'events:\n  - user: The tandem is red.\n' },
  );
  const [first, second] = [1, 4].map((request) => model.sent(request).messages.at(-1).content);
  expect(first).toContain('Owns a tandem.');
  expect([status, second, await show()]).toEqual([0, first, before]);
});
