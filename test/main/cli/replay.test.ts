import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';

const TOOLS = JSON.stringify([
  { name: 'find', input_schema: { type: 'object', properties: { sku: { type: 'string' } } } },
]);
const chat = (id: string, sku: string, more = {}) =>
  `${JSON.stringify({ scenario: 1, id, events: [{ user: 'Find MUG-12' }, { call: 'find', arguments: { sku }, ...more }] })}\n`;

function replay(files: Record<string, string>, args: string[], options = {}) {
  const cwd = tempFolder({ 'tools.json': TOOLS, ...files });
  return toolclass(['replay', ...args, '--tools', 'tools.json'], { cwd, ...options });
}

test('the example replays as its scenarios expect', async () => {
  const run = await toolclass(['replay', 'conversations'], { cwd: 'examples/shop' });
  expect(run).toMatchObject({ status: 0, stderr: '' });
  expect(run.stdout).toMatch(/ [1-9]\d* rejected, .*; 0 failures\n$/);
});

test('text gives the path, reason and hint of each fault, then the counts', async () => {
  const run = await replay({ 'a.jsonl': chat('good', 'MUG-12') + chat('bad', 'MUG-13') }, [
    'a.jsonl',
    '--quiet',
  ]);
  expect(run.status).toBe(1);
  expect(run.stdout).toMatchInlineSnapshot(`
    "bad  a.jsonl
      ✗ rejected    find  event 1
          error ungrounded at /sku: "MUG-13" is not in the user's words or in a tool result. Did you mean "MUG-12"? [near_match]

    2 conversations, 2 calls: 1 accepted, 1 rejected, 0 unconfirmed; 1 failure
    "
  `);
});

test('JSON gives the request and the evidence', async () => {
  const run = await replay({}, ['-', '--format', 'json'], { input: chat('good', 'MUG-12') });
  expect(JSON.parse(run.stdout)).toMatchObject({
    summary: { conversations: 1, calls: 1, accepted: 1, rejected: 0, unconfirmed: 0 },
    conversations: [
      {
        id: 'good',
        calls: [
          {
            request: { kind: 'function', body: '{"sku":"MUG-12"}' },
            evidence: [{ path: '/sku', from: 'user', event: 0 }],
          },
        ],
      },
    ],
  });
});

test("a recording's text stays text in JUnit and on the terminal", async () => {
  const files = { 'a.json': chat('<a>&"\u001b[2J', 'X-1') };
  const [junit, text] = await Promise.all([
    replay(files, ['a.json', '--format', 'junit']),
    replay(files, ['a.json']),
  ]);
  expect(junit.stdout).toContain(
    '<testsuite name="&#60;a&#62;&#38;&#34;\ufffd[2J" file="a.json" tests="1" failures="1"',
  );
  expect(text.stdout).toContain(String.raw`<a>&"\u001b[2J`);
});

test('an error in the project is a case in the JUnit report', async () => {
  const files = { 'A.java': '@Confiqure.Tool class A {', 'a.json': chat('a', 'MUG-12') };
  const run = await replay(files, ['a.json', '--project', '.', '--format', 'junit']);
  expect(run.status).toBe(1);
  expect(run.stdout).toMatch(/<testcase classname="project" name="A\.java:1:.*<error /);
});

test('folders and globs are read in order, each file once', async () => {
  const files = {
    'in/b.json': chat('b', 'MUG-12'),
    'in/deep/a.json': chat('a', 'MUG-12'),
    'c.json': chat('c', 'MUG-12'),
  };
  const run = await replay(files, ['in', '**/[bc].json', './c.json', '--format', 'json']);
  expect(JSON.parse(run.stdout).conversations.map(({ id }: any) => id)).toEqual(['b', 'a', 'c']);
});

test('a broken line and a missing file are named, and the rest is replayed', async () => {
  const run = await replay(
    { 'a.jsonl': `${chat('a', 'MUG-12')}{"events":[\n${chat('b', 'MUG-12')}` },
    ['a.jsonl', 'gone.json'],
  );
  expect(run.status).toBe(2);
  expect(run.stderr).toMatch(/^a\.jsonl:2: .*\ngone\.json: .*\n$/);
  expect(run.stdout).toContain('2 conversations, 2 calls');
});

test('a Java file in mid-edit is named with its line, and the replay still runs', async () => {
  const files = {
    'a.json': chat('a', 'MUG-12'),
    'T.java': '@Confiqure.Tool class T {\n  int x\n}',
  };
  const run = await replay(files, ['a.json', '--project', '.']);
  expect(run).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^T\.java:2:\d+: error: /),
  });
  expect(run.stdout).toContain('1 accepted');
});

test('only --save opens the database', async () => {
  const data = join(tempFolder(), 'data');
  const run = (...args: string[]) =>
    replay({ 'a.json': chat('a', 'MUG-12') }, ['a.json', ...args], {
      env: { TOOLCLASS_DATA_DIR: data },
    });
  await run();
  expect(existsSync(data)).toBe(false);
  expect((await run('--save')).stderr).toBe('Saved 1 session.\n');
  expect((await run('--save')).stderr).toBe('Saved 0 sessions; 1 saved before.\n');
  expect(readdirSync(data)).not.toEqual([]);
});
