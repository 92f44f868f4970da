import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { toolListText } from '../../../app/profile/catalog.ts';
import { foretell } from '../../../app/profile/sdk.ts';
import { allTools, findTool, functionName, PROFILE_TOOLS } from '../../../app/profile/table.ts';
import type { ProfileTool } from '../../../app/profile/tool.ts';
import { EVERYTHING, realProfile, SOUND_CALLS } from './support.ts';

/** Nothing listens: `fetch` is replaced. */
const NOWHERE = 'http://127.0.0.1:1';
const ADDED_BY_SDK = ['session_id', 'runtime_scope_id', 'memory_criteria'];

/** A query holds only text. An empty `account` means none, and one of the two mail routes sends it. */
function comparable(method: string, sent: Record<string, any>) {
  const entries = Object.entries(sent)
    .filter(([key, value]) => !ADDED_BY_SDK.includes(key) && !(key === 'account' && value === ''))
    .map(([key, value]) => [key, method === 'GET' ? String(value) : value]);
  return Object.fromEntries(entries);
}

async function observed(tool: ProfileTool, text: string) {
  let request;
  const { run } = realProfile(NOWHERE, {
    tools: tool.app === 'gmail' ? { ...EVERYTHING, connectors: ['gmail'] } : EVERYTHING,
    async fetch(address: any, { method = 'GET', body }: any) {
      const { pathname, searchParams } = new URL(address);
      const sent = body ? JSON.parse(body) : Object.fromEntries(searchParams);
      request = {
        method,
        path: pathname.replace('/sam', '/{user}'),
        sent: comparable(method, sent),
      };
      return Response.json({});
    },
  });
  try {
    await run(tool.name, text);
    return request;
  } catch (error: any) {
    return error.code ?? error.name;
  }
}

function foretold(tool: ProfileTool, text: string) {
  const outcome = foretell(tool, text);
  if (outcome.kind === 'throws') return outcome.code;
  const { method, path } = tool;
  return { method, path, sent: comparable(method, JSON.parse(outcome.sent)) };
}

const TEXTS = ['', ' ', 'a b', '5', '../x', ' Yes', 'no', 'x'.repeat(1001)];
const scalars = fc.constantFrom<unknown>(...TEXTS, 0, 5, -1.5, true, false, null);
const members = fc.dictionary(fc.constantFrom('role', 'content', 'toolName', 'x'), scalars);
const values = fc.oneof(
  scalars,
  members,
  fc.array(fc.oneof(scalars, members, fc.array(scalars, { maxLength: 2 })), { maxLength: 3 }),
);

function argumentsOf({ name, parameters }: ProfileTool) {
  const choices = Object.values(parameters).flatMap(({ schema }) => schema.enum ?? []);
  const spoilt = fc.dictionary(
    fc.constantFrom(...Object.keys(parameters), 'extra'),
    fc.oneof(values, fc.constantFrom(undefined, ...choices)),
    { maxKeys: 3 },
  );
  return fc.oneof(
    {
      weight: 12,
      arbitrary: spoilt.map((one) => JSON.stringify({ ...SOUND_CALLS[name]![0], ...one })),
    },
    { weight: 1, arbitrary: fc.constantFrom('', '{', 'null', '[]', '5', '"text"', '{}') },
  );
}

test.each(PROFILE_TOOLS)('the real SDK does what is foretold for $method $path', async (tool) => {
  await fc.assert(
    fc.asyncProperty(argumentsOf(tool), async (text) => {
      expect(foretold(tool, text)).toEqual(await observed(tool, text));
    }),
    { numRuns: 300 },
  );
});

test.each([
  { messages: Array.from({ length: 21 }, () => ({ content: 'a' })) },
  { messages: [{ content: 'a'.repeat(16_000) }] },
  { messages: [{ content: 'a'.repeat(16_001) }] },
  { messages: Array.from({ length: 4 }, () => ({ content: 'a'.repeat(13_000) })) },
  { memories: Array.from({ length: 21 }, () => 'a') },
])("a commit's limits are the real SDK's (%#)", async (input) => {
  const [tool, text] = [findTool('configure_profile_commit')!, JSON.stringify(input)];
  expect(foretold(tool, text)).toEqual(await observed(tool, text));
});

test('the table has every tool of the real SDK, with the same required parameters or more', () => {
  const real = realProfile(NOWHERE).profile.tools(EVERYTHING);
  const ours = JSON.parse(toolListText(allTools(true), { withNewer: true }));
  expect(allTools(true).map(functionName).sort()).toEqual(real.map(({ name }) => name).sort());
  for (const { name, input_schema: schema } of real) {
    const own = ours.find((tool: any) => tool.name === name).input_schema;
    expect(Object.keys(own.properties)).toEqual(
      expect.arrayContaining(Object.keys(schema.properties!)),
    );
    expect(own.required ?? []).toEqual(expect.arrayContaining([...(schema.required ?? [])]));
  }
});

test.each([
  ['profile_search', '{"limit":"5","detail":"long","extra":1}', ['limit', 'detail', 'extra'], []],
  ['profile_search', '{"limit":5.0,"query":"","box":null}', [], []],
  ['profile_remember', '{"fact":{"a":1}}', [], [['fact', '"[object Object]"']]],
  ['profile_read', '{"sections":["identity"]}', [], []],
  ['profile_commit', '{"memories":["a"],"messages":[],"read_id":"r"}', ['read_id'], []],
  ['email_send', '{"to":"a","subject":"b"}', [], [['body', '""']]],
  [
    'sheets_values_update',
    '{"spreadsheet_id":"s","range":"A1","values":[[9007199254740993]]}',
    [],
    [['values', '[[9007199254740992]]']],
  ],
  ['sheets_values_update', '{"spreadsheet_id":"s","range":"A1","values":[[19.90]]}', [], []],
])('%s %s: what is dropped and what is altered', (name, text, dropped, altered) => {
  expect(foretell(findTool(`configure_${name}`)!, text)).toMatchObject({
    changes: [
      ...dropped.map((one) => ({ name: one, sent: undefined })),
      ...altered.map(([one, sent]) => ({ name: one, sent })),
    ],
  });
});
