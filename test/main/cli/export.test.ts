import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { TARGET_NAMES } from '../../../app/export/targets.ts';
import { act, toolSource } from '../../app/export/support.ts';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';

const TOOL = 'src/shop/T.java';
const INPUT = 'src/shop/In.java';
const project = () =>
  tempFolder({
    [TOOL]: toolSource(act()),
    [INPUT]: '\uFEFFpackage shop;\r\nrecord In(String sku) {}\r\n',
  });

test.each(TARGET_NAMES)('%s gives the same bytes from two copies of a project', async (target) => {
  const [first, second] = await Promise.all(
    [1, 2].map(() => toolclass(['export', '--target', target], { cwd: project() })),
  );
  expect(first).toMatchObject({ status: 0, stdout: expect.stringMatching(/\S/) });
  expect(second).toEqual(first);
});

test('the export goes to stdout, and what it drops to stderr', async () => {
  const { stdout, stderr } = await toolclass(['export', project(), '--target', 'anthropic']);
  expect(JSON.parse(stdout)).toMatchObject([{ name: 'T__act' }]);
  expect(stderr).toMatch(/A flow has no place.*\n +T\n/);
});

test.each([
  [
    'a project with errors',
    { [TOOL]: toolSource(act(), 'record In(String sku {}') },
    1,
    /T\.java:3:\d+: error: [^]*Nothing was exported/,
  ],
  [
    'what the provider refuses',
    { [TOOL]: toolSource(act(), 'record In(@JsonProperty("ids[]") String ids) {}') },
    1,
    /T\.java:3:\d+: error: T__act\.ids\[\]: Anthropic refuses/,
  ],
  ['a folder with no tools', {}, 2, /nothing to export/],
])('%s exports nothing', async (_, files, status, message) => {
  const cwd = tempFolder(files);
  expect(await toolclass(['export', '--target', 'anthropic', '--out', 'a.json'], { cwd })).toEqual({
    status,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
  expect(existsSync(join(cwd, 'a.json'))).toBe(false);
});

test('a tool list is exported with no project', async () => {
  const cwd = tempFolder({ 'list.json': '\uFEFF[{"name":"ping"}]\r\n', [TOOL]: toolSource(act()) });
  const { stdout } = await toolclass(['export', '--tools', 'list.json', '--target', 'mcp'], {
    cwd,
  });
  expect(JSON.parse(stdout)).toEqual({
    tools: [{ name: 'ping', inputSchema: { type: 'object', properties: {} } }],
  });
});

describe('--out', () => {
  test('a manifest gets its sources byte for byte, and loses only those that it no longer lists', async () => {
    const [cwd, out] = [project(), tempFolder({ 'sources/notes.txt': 'mine' })];
    expect(
      await toolclass(['export', '--target', 'confiqure', '--out', out], { cwd }),
    ).toMatchObject({ status: 0, stdout: '' });
    expect(readFileSync(join(out, 'sources', INPUT))).toEqual(readFileSync(join(cwd, INPUT)));

    writeFileSync(join(cwd, TOOL), toolSource('@PostMapping("/a") public void ping() {}'));
    await toolclass(['export', '--target', 'confiqure', '--out', out], { cwd });
    expect(JSON.parse(readFileSync(join(out, 'manifest.json'), 'utf8')).files).toMatchObject([
      { path: TOOL },
    ]);
    expect(
      [TOOL, INPUT, 'notes.txt'].map((path) => existsSync(join(out, 'sources', path))),
    ).toEqual([true, false, true]);
  });

  test('sources are not copied to where they would count twice', async () => {
    const cwd = project();
    expect(
      await toolclass(['export', '--target', 'confiqure', '--out', 'push'], { cwd }),
    ).toMatchObject({ status: 2, stderr: expect.stringContaining("the project's own sources") });
    expect(existsSync(join(cwd, 'push'))).toBe(false);
    expect(
      await toolclass(['export', '--target', 'confiqure', '--out', 'build/push'], { cwd }),
    ).toMatchObject({ status: 0 });
  });

  test('a file that no export wrote is not overwritten', async () => {
    const out = tempFolder({ [`sources/${INPUT}`]: 'mine' });
    expect(
      await toolclass(['export', project(), '--target', 'confiqure', '--out', out]),
    ).toMatchObject({ status: 2 });
    expect(readFileSync(join(out, 'sources', INPUT), 'utf8')).toBe('mine');
  });

  test('handlers that were filled in are not overwritten', async () => {
    const cwd = project();
    writeFileSync(join(cwd, 'tools.ts'), 'mine');
    expect(
      await toolclass(['export', '--target', 'browser-handlers', '--out', 'tools.ts'], { cwd }),
    ).toMatchObject({ status: 2 });
    expect(readFileSync(join(cwd, 'tools.ts'), 'utf8')).toBe('mine');
  });
});
