import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { toOpenAIFunctions } from 'configure';
import { expect, test } from 'vitest';
import { functionsOf } from '../../../app/contract/functions.ts';
import type { Conversation, ConversationEvent } from '../../../app/conversation/conversation.ts';
import { readConversationFile } from '../../../app/conversation/read.ts';
import { replay } from '../../../app/engine/replay.ts';
import { NoteList } from '../../../app/export/notes.ts';
import { writeAnthropic } from '../../../app/export/targets/anthropic.ts';
import { writeOpenAi } from '../../../app/export/targets/openai.ts';
import { catalogContract } from '../../../app/profile/catalog.ts';
import { PRESETS, PROFILE_OPTIONS, readOptions, toolsCall } from '../../../app/profile/options.ts';
import { meteringTotals } from '../../../app/profile/profile-trace.ts';
import { loadProject } from '../../../app/project/load.ts';
import { tempFolder } from '../../support/folders.ts';
import { realProfile } from './support.ts';

/** `tools()` makes no request. */
const { profile } = realProfile('http://127.0.0.1:1');

const call = (name: string, input: object | string = {}): ConversationEvent => ({
  kind: 'call',
  function: `configure_${name}`,
  arguments: typeof input === 'string' ? input : JSON.stringify(input),
});

function judged(
  events: ConversationEvent[],
  contract = catalogContract(['calendar.create_event', 'commit']),
) {
  return replay(contract, { id: 't', kind: 'scenario', context: {}, events }).calls;
}

test.each([
  ...Object.keys(PRESETS),
  ...PROFILE_OPTIONS,
  'files,email.send,sheets,commit,outlook,gmail,sheets',
])('the call to copy for %s makes the real SDK offer the same tools', (list) => {
  const names = list.split(',');
  const real = runInNewContext(toolsCall(readOptions(names)), { profile });
  expect([...functionsOf(catalogContract(names)).keys()]).toEqual(
    real.map((tool: any) => tool.name).filter((name: string) => name !== 'configure_connect'),
  );
});

test('only the Outlook-aware email tool has the selector', () => {
  const schemaOf = (...names: string[]) =>
    functionsOf(catalogContract(names)).get('configure_email_send')!.operation.schemas!.input;
  expect(schemaOf('gmail', 'email.send')).not.toMatch(/provider|account/);
  expect(schemaOf('outlook', 'email.send')).toMatch(/"provider".*"account"/);
});

test("the OpenAI export is what the SDK's own helper makes of the Anthropic one", () => {
  const contract = catalogContract(['package-mcp']);
  const notes = { losses: new NoteList(), refusals: new NoteList() };
  const tools = JSON.parse(writeAnthropic(contract, notes));
  expect(JSON.parse(writeOpenAi(contract, notes))).toEqual(toOpenAIFunctions(tools));
});

test('a misspelt option is named, on the command line and in the settings', async () => {
  await expect(loadProject({ profileTools: 'gmial' })).rejects.toThrow(/"gmial".*"gmail"/);
  const folder = tempFolder({ 'toolclass.json': '{\n"profileTools": ["constructor"]}' });
  expect((await loadProject({ folder })).diagnostics).toMatchObject([
    { line: 2, severity: 'error', message: expect.stringContaining('"constructor"') },
  ]);
});

test("a newer SDK's own list takes the catalog's place, beside the user's other tools", async () => {
  const tools = [
    ...profile.tools({ connectors: [], actions: [] }),
    { name: 'pay', input_schema: {} },
  ];
  const folder = tempFolder({
    'tools.json': JSON.stringify(tools),
    'toolclass.json': '{"toolLists": ["tools.json"], "profileTools": ["gmail"]}',
  });
  const { contract, diagnostics } = await loadProject({ folder });
  expect(diagnostics).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('not used') },
  ]);
  const pay: ConversationEvent = { kind: 'call', function: 'pay', arguments: '{}' };
  const events = [
    call('profile_forget', { match: 'x1' }),
    call('connect'),
    call('gmail_search'),
    pay,
  ];
  expect(judged(events, contract)).toMatchObject([
    { verdict: 'accepted', policy: 'report' },
    { verdict: 'accepted' },
    { findings: [{ code: 'not_offered' }], profile: { sdk: { code: 'ACCESS_DENIED' } } },
    { policy: 'ids' },
  ]);
});

test.each([
  ['profile_read', { page: 2 }, '/page', 'ignored without'],
  ['profile_forget', { id: '8f2a' }, '/id', 'not a memory id'],
  ['profile_forget', { id: 'mem_8f2a', date: '2027-02-30' }, '/date', 'YYYY-MM-DD'],
  ['profile_search', { to: 'yesterday' }, '/to', 'YYYY-MM-DD'],
  ['profile_search', { from: '2027-02-02', to: '2027-02-01' }, '/from', 'after'],
  ['profile_search', { limit: '5' }, '/limit', 'would drop "limit"'],
  ['profile_search', { topic: 'tea' }, '/topic', 'would drop "topic"'],
  ['profile_search', '', '', 'would throw INVALID_INPUT'],
  ['profile_remember', { fact: ' ' }, '/fact', 'would throw INVALID_INPUT'],
  ['profile_commit', {}, '', 'would throw INVALID_INPUT'],
  [
    'calendar_create_event',
    { title: 'a', start_time: '2027-01-05T10:00', end_time: 'noon' },
    '/end_time',
    'ISO',
  ],
])('%s %j is accepted with advice at "%s"', (name, input, path, words) => {
  const { verdict, findings } = judged([call(name, input)])[0]!;
  expect(verdict).toBe('accepted');
  expect(findings.filter(({ code }) => code === 'profile_advice')).toMatchObject([
    { severity: 'warning', path, message: expect.stringContaining(words) },
  ]);
});

test.each([
  [`About the user: ${JSON.stringify({ identity: { name: 'Sam' }, preferences: [] })}`, true],
  [JSON.stringify(JSON.stringify({ identity: {}, agents: {} })), true],
  ['Mail: {"query":"a","count":1,"emails":[{}]}', true],
  ['Use the identity and preferences sections. {"agents": [], "imports": []}', false],
])('the prompt %s holds a raw profile: %s', (text, isRaw) => {
  const events = [call('profile_read', { box: 'work', page: 2 }), call('profile_search')];
  const advice = judged([{ kind: 'system', text }, ...events]).map(({ findings }) =>
    findings.filter(({ code }) => code === 'profile_advice'),
  );
  expect(advice).toMatchObject([isRaw ? [{ seenAt: { event: 0 } }] : [], []]);
});

test('metering counts what the SDK would send, whatever the verdict here', () => {
  const calls = judged(
    [
      call('profile_read'),
      call('profile_read', { sections: ['work'] }),
      call('profile_remember'),
      call('profile_import', { text: 'a' }),
      call('gmail_search', { query: 'a' }),
      call('drive_search', { query: 'a' }),
    ],
    catalogContract(['gmail']),
  );
  expect(meteringTotals(calls)).toEqual([
    ['read', 2],
    ['tool search', 1],
    ['unknown', 1],
  ]);
});

test("each of executeTool's call shapes is imported", async () => {
  const name = 'configure_profile_search';
  const lines = [
    { name, arguments: { query: 'tea' }, result: { results: [] } },
    { type: 'tool_use', id: 'a', name, input: { query: 'tea' } },
    { function: { name, arguments: '{"query":"tea"}' }, error: { code: 'COMMIT_REQUIRED' } },
    { name },
    { function: { name } },
  ];
  const folder = tempFolder({
    'calls.jsonl': lines.map((line) => JSON.stringify(line)).join('\n'),
  });
  const conversations: Conversation[] = [];
  for await (const item of readConversationFile(join(folder, 'calls.jsonl')))
    if ('conversation' in item) conversations.push(item.conversation);
  const calls = judged(conversations.flatMap(({ events }) => events));
  expect(
    calls.map(({ request, reply, profile }) => [request?.body, reply, profile?.sdk.kind]),
  ).toEqual([
    ['{"query":"tea"}', 'ok', 'sends'],
    ['{"query":"tea"}', 'none', 'sends'],
    ['{"query":"tea"}', 'error', 'sends'],
    ['{}', 'none', 'sends'],
    ['{}', 'none', 'sends'],
  ]);
});
