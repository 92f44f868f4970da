import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { act, commitAll, toolSource } from '../../app/export/support.ts';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';

const FILE = 'src/shop/T.java';
const source = (components: string) => toolSource(act(), `record In(${components}) {}`);
const project = (components: string) => tempFolder({ [FILE]: source(components) });
const SCENARIO = JSON.stringify({
  scenario: 1,
  id: 'restock',
  events: [{ user: 'MUG-1' }, { call: 'T__act', arguments: { sku: 'MUG-1' } }],
});

test('a breaking change is marked, and gives status 1', async () => {
  expect(
    await toolclass(['diff', project('String sku'), project('String sku, int count, String note')]),
  ).toEqual({
    status: 1,
    stderr: '',
    stdout: `T__act
  breaking  input /count: A required property was added.
  safe      input /note: An optional property was added.

2 changes: 1 breaking, 1 safe.
`,
  });
});

test('safe changes give status 0, as JSON too', async () => {
  const { status, stdout } = await toolclass([
    'diff',
    project('int n'),
    project('long n'),
    '--format',
    'json',
  ]);
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    {
      summary: { breaking: 0, safe: 1 },
      changes: [
        {
          impact: 'safe',
          kind: 'changed',
          subject: 'T__act',
          side: 'input',
          path: '/n',
          message: 'The type changed from int to long.',
          file: FILE,
          line: 3,
        },
      ],
    },
  ]);
});

test('revisions compare with each other and with the working copy, tool lists included', async () => {
  const root = tempFolder({
    [`shop/${FILE}`]: source('String sku'),
    'shop/toolclass.json': '{"version":1,"toolLists":["crm.json"]}',
    'shop/crm.json': '[{"name":"ping"}]',
  });
  commitAll(root);
  writeFileSync(join(root, 'shop/crm.json'), '[]');
  commitAll(root);
  writeFileSync(join(root, 'shop', FILE), source('String sku, String note'));

  expect(
    await toolclass(['diff', 'HEAD~1', 'main', '--project', 'shop'], { cwd: root }),
  ).toMatchObject({ status: 1, stdout: expect.stringMatching(/^ping\n.*removed.\n\n1 change/) });
  expect(await toolclass(['diff', 'HEAD', 'shop'], { cwd: root })).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('1 change: 0 breaking'),
  });
  expect(await toolclass(['diff', 'nope', 'shop'], { cwd: root })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('the repository has no commit nope'),
  });
});

test('recordings show the calls that change, and a broken one is named', async () => {
  const cwd = tempFolder({ 'calls.jsonl': `${SCENARIO}\n{"scenario":\n` });
  const { status, stdout, stderr } = await toolclass(
    ['diff', project('String sku'), project('String code'), 'calls.jsonl', '--format', 'json'],
    { cwd },
  );
  expect(JSON.parse(stdout).calls).toMatchObject([
    {
      file: 'calls.jsonl',
      conversation: 'restock',
      event: 1,
      effect: 'breaks',
      before: { verdict: 'accepted' },
      after: { verdict: 'rejected' },
    },
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('calls.jsonl:2')]);
});

test('a change that is safe by type still fails when it breaks a recorded call', async () => {
  const scenario = JSON.stringify({
    scenario: 1,
    events: [{ user: 'tomorrow' }, { call: 'T__act', arguments: { day: '2027-03-01' } }],
  });
  const cwd = tempFolder({ 'a.json': scenario });
  expect(
    await toolclass(['diff', project('LocalDate day'), project('Object day'), 'a.json'], { cwd }),
  ).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /breaks +T__act[^]*after +rejected +ungrounded \/day[^]*0 breaking, 1 safe. 1 call affected/,
    ),
  });
});

test('a new side that cannot be read does not pass', async () => {
  expect(await toolclass(['diff', project('String sku'), project('String sku,')])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('could be read only in part'),
  });
});

test('a name that is nothing at all is an error', async () => {
  expect(await toolclass(['diff', 'gone', '.'], { cwd: project('') })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('gone is not a folder or a file'),
  });
});
