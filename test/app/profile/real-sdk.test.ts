import { request } from 'node:http';
import { describe, expect, test } from 'vitest';
import type { SwitchName } from '../../../app/profile/sandbox/switches.ts';
import { EVERYTHING, servedSandbox, SOUND_CALLS } from './support.ts';

const EMAIL = SOUND_CALLS.email_send![0];
const texts = ({ results }: any) => results.map((hit: any) => hit.text);
const sources = ({ results }: any) => [...new Set(results.map((hit: any) => hit.source))].sort();

test('every tool of the real SDK is answered, and recorded as its model saw it', async () => {
  const { profile, run, calls, state } = await servedSandbox();
  expect(profile.tools(EVERYTHING).map(({ name }) => name)).toEqual(
    Object.keys(SOUND_CALLS).map((name) => `configure_${name}`),
  );
  for (const [name, [input, expected]] of Object.entries(SOUND_CALLS)) {
    const result = await run(name, input);
    expect(result, name).toMatchObject(expected);
    const recorded = calls.at(-1)!;
    expect(recorded.function).toBe(`configure_${name}`);
    expect(JSON.parse(recorded.arguments)).toMatchObject(input);
    expect(JSON.parse(recorded.result!.text)).toEqual(JSON.parse(JSON.stringify(result)));
  }
  expect(state.all('outbox').map(({ tool }) => tool.replace('configure_', ''))).toEqual([
    'email_send',
    'calendar_create_event',
    'sheets_values_update',
    'sheets_values_append',
    'sheets_create_spreadsheet',
    'sheets_add_sheet',
  ]);
  expect(JSON.stringify([calls, state.all('outbox')])).not.toMatch(/api-key-1|user-token-1/);
});

describe('reading', () => {
  test('gives sections, and an overview that the SDK can format', async () => {
    const { run, profile } = await servedSandbox();
    const { profile: parts } = await run('profile_read', { sections: ['summary'] });
    expect(parts.summary).toContain('roastery');
    expect(parts.identity).toBeUndefined();
    const overview: any = (await profile.read()).profile;
    expect(overview.format()).toMatch(/Sam Sample[^]*Metric units[^]*hazelnuts[^]*budget/);
    expect(overview.boxes).toContainEqual({ id: 'projects/spring-launch', count: 2 });
    expect(overview.sources).toContainEqual({ id: 'imports/claude', count: 2 });
  });

  test('opens each kind of box, a page at a time', async () => {
    const { run } = await servedSandbox();
    const open = async (box: string, page?: number) =>
      (await run('profile_read', { box, page })).profile;
    for (const [box, total] of Object.entries({
      work: 4,
      'agents/tempo': 4,
      'imports/chatgpt': 3,
      'projects/spring-launch': 2,
      none: 0,
    }))
      expect((await open(box)).total, box).toBe(total);
    for (let index = 0; index < 12; index++)
      await run('profile_remember', { fact: `Fact ${index}`, box: 'many' });
    expect(await open('many')).toMatchObject({ has_more: true, memories: { length: 10 } });
    expect((await open('many', 2)).memories).toMatchObject([
      { text: 'Fact 1' },
      { text: 'Fact 0' },
    ]);
  });

  test.each([
    ['chatgpt', ['chatgpt', 'import:chatgpt']],
    ['agents/chatgpt', ['chatgpt']],
    ['imports/chatgpt', ['import:chatgpt']],
    ['import:chatgpt', ['import:chatgpt']],
    ['gemini', []],
  ])('the source %s finds %j', async (source, expected) => {
    const { run } = await servedSandbox();
    expect(sources(await run('profile_search', { query: '*', source }))).toEqual(expected);
  });

  test('searches by box and inclusive dates, within limits, compact or full', async () => {
    const { run, state } = await servedSandbox();
    const search = (input: object) => run('profile_search', input);
    expect(
      texts(await search({ query: 'launch budget', box: 'projects/spring-launch' }))[0],
    ).toContain('4,200');
    expect(texts(await search({ from: '2026-03-02', to: '2026-04-14' }))).toHaveLength(2);
    expect(await search({})).toMatchObject({ results: { length: 10 }, truncated: true });

    const [compact] = (await search({ query: 'cooperatives' })).results;
    const [full] = (await search({ query: 'cooperatives', detail: 'full' })).results;
    expect([compact.text.at(-1), compact.path]).toEqual(['…', undefined]);
    expect(full).toMatchObject({
      text: expect.stringMatching(/freight included\.$/),
      provenance: { box: 'work' },
    });

    const memory = state.all('memories')[0]!;
    state.atomically(() => {
      for (let index = 0; index < 60; index++)
        state.put('memories', { ...memory, id: `mem_x${index}` });
    });
    expect((await search({ limit: 1000 })).results).toHaveLength(50);
  });

  test('hides what the user has not permitted, and all of others from an unlinked user', async () => {
    const { run, state, as } = await servedSandbox();
    state.setSwitch('permission.imports', false);
    expect(await run('profile_search', { query: 'hazelnuts' })).toMatchObject({
      results: [],
      diagnostic: { status: 'filtered_by_permissions' },
    });
    expect(await run('profile_read')).toMatchObject({
      filtered: true,
      hiddenSources: { length: 2 },
    });

    const unlinked = as({ user: { externalId: 'sam' } });
    await unlinked.run('profile_remember', { fact: 'Mine' });
    expect(texts(await unlinked.run('profile_search'))).toEqual(['Mine']);
    expect(JSON.stringify(await unlinked.run('profile_read'))).not.toMatch(/Sam|tempo/);
    expect(await unlinked.run('file_read', { path: '/agents/tempo/settings.json' })).toBeNull();
  });
});

describe('forgetting', () => {
  const FACT = 'is vegetarian, and cooks on SUNDAYS';

  test("reaches only the agent's own memories, and a correction leaves the copies", async () => {
    const { run, as } = await servedSandbox();
    const { id } = (await run('profile_remember', { fact: FACT })).memory;
    const foreign = await as({ agent: 'other-agent' }).run('profile_forget', { id });
    expect(foreign).toEqual(await run('profile_forget', { id: 'mem_none' }));
    expect(await run('profile_forget', { id, date: '2001-01-01' })).toEqual(foreign);
    expect(await run('profile_forget', { id })).toMatchObject({ deleted: true, id });
    expect(texts(await run('profile_search', { query: 'vegetarian' }))).toHaveLength(2);
    expect(await run('profile_remember', { fact: FACT })).toMatchObject({ saved: true });
  });

  test("at the user's request hides every copy, and keeps it from coming back", async () => {
    const { run, as } = await servedSandbox();
    const { id } = (await run('profile_remember', { fact: FACT })).memory;
    expect(await run('profile_forget', { id, reason: 'user_request' })).toMatchObject({
      suppressed_copies: 2,
    });
    const other = as({ agent: 'other-agent' });
    expect(await other.run('profile_remember', { fact: `Sam ${FACT}!` })).toMatchObject({
      saved: false,
    });
    expect(await other.run('profile_import', { text: FACT })).toMatchObject({ saved: false });
    expect(await other.run('profile_import', { text: `${FACT}\nHas a cat` })).toMatchObject({
      memories: [{ text: 'Has a cat' }],
    });
    expect(await other.run('profile_commit', { memories: [FACT] })).toMatchObject({
      rejected_memories: [{ memory: FACT }],
    });
    const seen = [await run('profile_read'), await run('profile_search', { limit: 50 })];
    expect(JSON.stringify(seen)).not.toContain('egetarian');
  });

  test('takes the newer selectors', async () => {
    const { run } = await servedSandbox();
    const { import_id } = await run('profile_import', { text: 'Plays chess\nHas a cat' });
    await run('profile_remember', { fact: '猫が好きです' });
    expect(await run('profile_forget', { match: '猫' })).toMatchObject({
      deleted: false,
      matched: 1,
    });
    expect(await run('profile_forget', { import_id })).toMatchObject({ deleted_count: 2 });
    expect(await run('profile_forget', { scope: 'all' })).toMatchObject({ deleted_count: 1 });
    expect(texts(await run('profile_search', { limit: 50 }))).toHaveLength(11);
  });
});

test('a commit can be required, and saves what the user said of themselves', async () => {
  const { run, profile, state } = await servedSandbox();
  state.setSwitch('require-commit', true);
  for (const name of ['profile_read', 'profile_search', 'profile_read']) await run(name);
  await expect(run('profile_search')).rejects.toMatchObject({ code: 'COMMIT_REQUIRED' });
  const messages = [{ role: 'user' as const, content: 'Hello. I live in Braga. Do I like it?' }];
  expect(await profile.commit({ messages })).toMatchObject({
    facts_written: ['I live in Braga.'],
    obligations_committed: { length: 3 },
  });
  expect(texts(await run('profile_search', { query: 'braga' }))).toEqual(['I live in Braga.']);
});

describe('failing closed', () => {
  test.each<[SwitchName, string]>([
    ['enabled.email.send', 'ACCESS_DENIED'],
    ['link', 'AUTH_REQUIRED'],
    ['connection.gmail', 'TOOL_NOT_CONNECTED'],
    ['permission.gmail', 'ACCESS_DENIED'],
    ['scope.gmail:send', 'ACCESS_DENIED'],
    ['approval', 'ACCESS_DENIED'],
    ['intent', 'ACCESS_DENIED'],
    ['policy', 'ACCESS_DENIED'],
  ])('without %s, both mail routes give %s and send nothing', async (name, code) => {
    const { run, as, state } = await servedSandbox();
    const gmailOnly = as({ tools: { connectors: [], actions: ['email.send'] } });
    state.setSwitch(name, false);
    await expect(gmailOnly.run('email_send', EMAIL)).rejects.toMatchObject({ code });
    await expect(run('email_send', { ...EMAIL, provider: 'gmail' })).rejects.toMatchObject({
      code,
    });
    expect(state.all('outbox')).toEqual([]);
    state.setSwitch(name, true);
    expect(await gmailOnly.run('email_send', EMAIL)).toMatchObject({ sent: true });
  });

  test('a user with no token gets a link', async () => {
    const { as } = await servedSandbox();
    expect(await as({ user: { externalId: 'sam' } }).run('calendar_get')).toMatchObject({
      status: 'authorization_required',
      connect_url: 'https://sandbox.invalid/connect/calendar',
    });
  });

  test('the neutral search says which provider it missed, and a send keeps to its own', async () => {
    const { run, state } = await servedSandbox();
    state.setSwitch('connection.gmail', false);
    expect(await run('email_search', { query: 'invoice' })).toMatchObject({
      emails: [{ provider: 'outlook' }],
      partial: true,
      errors: [{ provider: 'gmail' }],
    });
    await expect(run('email_send', { ...EMAIL, account: 'sam@example.com' })).rejects.toMatchObject(
      {
        code: 'TOOL_NOT_CONNECTED',
      },
    );
  });

  test.each([
    ['profile_read', { sections: ['work'] }, 'INVALID_INPUT'],
    ['profile_read', { box: 'work', page: 0 }, 'INVALID_INPUT'],
    ['profile_search', { from: '2026-02-30' }, 'INVALID_INPUT'],
    ['profile_remember', { fact: 'a', box: 'agents/tempo' }, 'INVALID_INPUT'],
    ['calendar_get', { range: 'year' }, 'INVALID_INPUT'],
    [
      'calendar_create_event',
      { title: 'a', start_time: '2027-01-02', end_time: '2027-01-01' },
      'INVALID_INPUT',
    ],
    ['email_send', { subject: 'a', body: 'b' }, 'INVALID_INPUT'],
    ['sheets_read', { spreadsheet_id: 'made-up', ranges: ['A1'] }, 'TOOL_ERROR'],
    ['sheets_read', { spreadsheet_id: 'sheet_budget', ranges: ['Other!A1'] }, 'TOOL_ERROR'],
    [
      'sheets_values_update',
      { spreadsheet_id: 'sheet_budget', range: 'A1:A1', values: [[1, 2]] },
      'TOOL_ERROR',
    ],
    [
      'sheets_values_update',
      { spreadsheet_id: 'sheet_budget', range: 'A999999999', values: [[1]] },
      'TOOL_ERROR',
    ],
    ['file_write', { path: '/agents/tempo/a.md', content: 'a' }, 'ACCESS_DENIED'],
    ['file_write', { path: '/notes', content: 'a' }, 'INVALID_INPUT'],
    ['file_write', { path: '/a.json', content: '{', type: 'json' }, 'INVALID_INPUT'],
    ['file_delete', { path: '/notes/..' }, 'INVALID_INPUT'],
    ['file_delete', { path: '/' }, 'INVALID_INPUT'],
    ['url_fetch', { url: 'https://other.example/' }, 'TOOL_ERROR'],
  ])('%s %j, which the SDK lets through, gives %s', async (name, input, code) => {
    const { run, state, calls } = await servedSandbox();
    await expect(run(name, input)).rejects.toMatchObject({ code });
    expect(calls).toMatchObject([{ result: { kind: 'error' } }]);
    expect([state.all('outbox').length, state.all('files').length]).toEqual([0, 2]);
  });
});

test('files are appended to and merged, with every digit', async () => {
  const { run } = await servedSandbox();
  const path = '/agents/tester/a.json';
  await run('file_write', { path, content: '{"a":19.90,"b":1}', type: 'json' });
  await run('file_write', { path, content: '{"b":2}', mode: 'merge' });
  expect(await run('file_read', { path })).toMatchObject({ content: '{"a":19.90,"b":2}' });
  await run('file_write', { path: 'notes/launch.md', content: 'More', mode: 'append' });
  expect((await run('file_read', { path: '/notes/launch.md' })).content).toMatch(/paper\.\nMore$/);
  expect((await run('file_list')).entries).toMatchObject([{ path: '/agents' }, { path: '/notes' }]);
});

test.each([
  [{}, 200],
  [{ Origin: 'https://page.example' }, 403],
  [{ Host: 'rebound.example' }, 403],
  [{ 'X-API-Key': '' }, 401],
  [{ Authorization: '' }, 401],
  [{ 'X-Agent': 'a/b' }, 400],
])('a request with %j gets %i', async (changed, status) => {
  const { address, calls } = await servedSandbox();
  const headers = { 'X-API-Key': 'k', 'X-Agent': 'tester', Authorization: 'Bearer t', ...changed };
  const response: any = await new Promise((resolve) =>
    request(`${address}/v1/profile`, { headers }, resolve).end(),
  );
  response.resume();
  expect([response.statusCode, calls.length]).toEqual([status, Number(status === 200)]);
});
