import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { catalogContract } from '../../../app/profile/catalog.ts';
import { readRecords, saveRecord } from '../../../app/profile/sandbox/edit.ts';
import { answerCall, commitTurn } from '../../../app/profile/sandbox/in-process.ts';
import { COLLECTIONS } from '../../../app/profile/sandbox/records.ts';
import { readRange, writeRange } from '../../../app/profile/sandbox/sheet-range.ts';
import { SANDBOX_FILE, SandboxState } from '../../../app/profile/sandbox/state.ts';
import { openDatabase } from '../../../app/store/database.ts';
import { tempFolder } from '../../support/folders.ts';
import { SOUND_CALLS, testSandbox } from './support.ts';

const FIXTURES = 'test/fixtures/sandbox';
const contract = catalogContract(['package-mcp']);

function ask(state: SandboxState, name: string, body: string | object = {}) {
  const text = typeof body === 'string' ? body : JSON.stringify(body);
  const result = answerCall(state, contract, `configure_${name}`, text);
  return result.kind === 'json' ? JSON.parse(result.text) : result.text;
}

function expectSoundRecords(state: SandboxState) {
  for (const name of COLLECTIONS)
    expect(readRecords(name, JSON.stringify(state.all(name)))).toEqual(state.all(name));
}

test('every tool is answered without the SDK too, and leaves records that can be edited', () => {
  const state = testSandbox();
  for (const [name, [input, expected]] of Object.entries(SOUND_CALLS)) {
    const own = JSON.parse(JSON.stringify(expected).replace('tester', 'console'));
    expect(ask(state, name, input), name).toMatchObject(own);
  }
  expectSoundRecords(state);
});

test('what the SDK would refuse is refused, and an unlinked user gets a link', () => {
  const state = testSandbox();
  expect(ask(state, 'profile_remember', { fact: ' ' })).toMatch(/^INVALID_INPUT: fact/);
  expect(ask(state, 'profile_guess')).toMatch(/^INVALID_INPUT/);
  state.setSwitch('link', false);
  expect(ask(state, 'email_send', SOUND_CALLS.email_send![0])).toMatchObject({
    status: 'authorization_required',
    connect_url: 'https://sandbox.invalid/connect/gmail',
  });
  expect(state.all('outbox')).toEqual([]);
});

test("a long turn is cut to a commit's limits", () => {
  const state = testSandbox();
  const filler = Array.from({ length: 30 }, () => ({
    role: 'assistant' as const,
    content: 'a'.repeat(20_000),
  }));
  const result = commitTurn(state, [...filler, { role: 'user', content: 'I live in Braga.' }]);
  expect(JSON.parse(result!.text).facts_written).toEqual(['I live in Braga.']);
  expect(commitTurn(state, [{ role: 'assistant', content: '' }])).toBeUndefined();
});

test('a number keeps its digits in a sheet and in the outbox', () => {
  const state = testSandbox();
  const values = '[[19.90,null,9007199254740993]]';
  ask(
    state,
    'sheets_values_update',
    `{"spreadsheet_id":"sheet_budget","range":"A2","values":${values}}`,
  );
  const read = ask(state, 'sheets_read', { spreadsheet_id: 'sheet_budget', ranges: ['2:2'] });
  expect(read.valueRanges[0].values).toEqual([['19.90', '640.50', '9007199254740993']]);
  expect(state.all('outbox')[0]!.request).toContain(values);
});

test.each([
  ['B2', 'First!B2:B2'],
  ['first!$a$1:aa10', 'First!A1:AA10'],
  ["'Sam''s tab'!Z3:Z4", "'Sam''s tab'!Z3:Z4"],
  ['B2:A1', undefined],
  ['B', undefined],
  ['A0', undefined],
  ['A1:', undefined],
])('the range %s is %s', (text, expected) => {
  const sheets = ['First', "Sam's tab"].map((title) => ({ title, rows: [] }));
  const read = () => writeRange(readRange({ id: 's', title: '', modifiedTime: '', sheets }, text));
  if (expected) expect(read()).toBe(expected);
  else expect(read).toThrow('no range');
});

test('edits outlive a restart, an emptied sandbox stays empty, and a reset restores it', () => {
  const folder = tempFolder();
  const first = testSandbox(folder);
  for (const name of COLLECTIONS) for (const { id } of first.all(name)) first.remove(name, id);
  first.setSwitch('approval', false);

  const second = testSandbox(folder);
  expect([ask(second, 'profile_search').results, second.switches().approval]).toEqual([[], false]);
  expect(ask(second, 'profile_read').profile.identity).toEqual({});
  second.reset();
  expect([first.all('memories').length, first.switches().approval]).toEqual([11, true]);
});

test('a save overwrites neither another record nor a change made meanwhile', () => {
  const state = testSandbox();
  const [first, second] = state.all('notes');
  const save = (change: object) =>
    saveRecord(state, 'notes', JSON.stringify({ ...first, ...change }), JSON.stringify(first));
  expect(() => save({ id: second!.id })).toThrow('already');
  expect(() => save({ lastEdited: 'today' })).toThrow('lastEdited: a time is written');
  save({ title: 'New' });
  expect(() => save({ title: 'Newer' })).toThrow('has changed since');
  expect(state.all('notes')).toEqual([{ ...first, title: 'New' }, second]);
});

test.each(readdirSync(FIXTURES).filter((name) => name.endsWith('.sqlite')))(
  '%s still opens, with everything in it',
  (name) => {
    const state = testSandbox(tempFolder({ [SANDBOX_FILE]: readFileSync(join(FIXTURES, name)) }));
    expect(state.uncommittedReads('console')).toHaveLength(1);
    expect(state.switches()['require-commit']).toBe(true);
    expect(ask(state, 'profile_search', { query: 'tandem hazelnuts' }).results).toMatchObject([
      { text: 'Owns a tandem.' },
    ]);
    expect(state.all('outbox')[0]!.request).toContain('19.90');
    expectSoundRecords(state);
  },
);

test("a newer version's file is refused and left as it is", () => {
  const path = join(tempFolder(), SANDBOX_FILE);
  openDatabase(path, Array<string>(99).fill('')).close();
  const before = readFileSync(path);
  expect(() => new SandboxState(join(path, '..'))).toThrow('newer Toolclass Console');
  expect(readFileSync(path)).toEqual(before);
});

test.each([
  ['The balance is -5 euros.', 'The balance is 5 euros.', 2],
  ['Writes C++', 'Writes C#', 2],
  ['The budget is $500.', 'The budget is €500.', 2],
  ['Needs a price < 10', 'Needs a price > 10', 2],
  ['Owns a tandem.', 'owns a  tandem', 1],
])('remembering %j and %j keeps %i', (first, second, count) => {
  const state = testSandbox();
  for (const fact of [first, second]) ask(state, 'profile_remember', { fact, box: 'new' });
  expect(ask(state, 'profile_read', { box: 'new' }).profile.total).toBe(count);
});

test('forgetting C++ leaves C# alone', () => {
  const state = testSandbox();
  const { memory } = ask(state, 'profile_remember', { fact: 'Writes C++' });
  ask(state, 'profile_remember', { fact: 'Writes C#' });
  ask(state, 'profile_forget', { id: memory.id, reason: 'user_request' });
  expect(ask(state, 'profile_search', { source: 'console' }).results).toMatchObject([
    { text: 'Writes C#' },
  ]);
  expect(ask(state, 'profile_remember', { fact: 'writes c++, daily' }).saved).toBe(false);
});

test('a repeating event that runs past midnight shows on both days', () => {
  const state = testSandbox();
  for (const { id } of state.all('events')) state.remove('events', id);
  const times = { start: '2020-01-01T22:00:00Z', end: '2020-01-02T06:00:00Z' };
  state.put('events', { id: 'night', summary: 'Night roast', ...times, repeat_days: 1 });
  expect(ask(state, 'calendar_get', { range: 'today' }).count).toBe(2);
});
