import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { exportProject } from '../../../app/export/export-project.ts';
import { classHashOf } from '../../../app/export/targets/confiqure.ts';
import { loadProject } from '../../../app/project/load.ts';
import { tempFolder } from '../../support/folders.ts';
import { act, commitAll, git, toolSource } from './support.ts';

const TOOL = 'src/shop/T.java';
const INPUT = 'src/shop/In.java';
const FILES = {
  [TOOL]: toolSource(`/** Acts. */ ${act()}`),
  [INPUT]: 'package shop;\nrecord In(String sku) {}\n',
};
const blobId = (text: string) =>
  createHash('sha1')
    .update(`blob ${Buffer.byteLength(text)}\0${text}`)
    .digest('hex');

async function manifestOf(folder: string, workspaceKey?: string) {
  const outcome = await exportProject(await loadProject({ folder }), 'confiqure', {
    folder,
    workspaceKey,
  });
  if (outcome.status !== 'exported') throw new Error(JSON.stringify(outcome));
  const manifest = JSON.parse(outcome.text);
  return {
    ...outcome,
    manifest,
    shaOf: (path: string) => manifest.files.find((file: any) => file.path === path).sha,
  };
}

afterEach(() => void vi.unstubAllEnvs());

test("it has the vendor's keys, in the vendor's order", async () => {
  const [tool, input] = [blobId(FILES[TOOL]), blobId(FILES[INPUT])];
  const gitSha = createHash('sha256').update(`${INPUT}:${input}\n${TOOL}:${tool}`).digest('hex');
  const expected = {
    workspaceKey: '',
    gitRef: '',
    headSha: '',
    language: 'java',
    changes: [
      {
        op: 'CHANGED',
        classUniqueId: TOOL,
        className: 'T',
        configEnd: null,
        filePath: TOOL,
        gitSha,
        objectKind: 'TOOL_CLASS',
        identityField: null,
        callback: null,
        relatedFiles: [TOOL, INPUT],
      },
    ],
    files: [
      { path: INPUT, sha: input },
      { path: TOOL, sha: tool },
    ],
    toolFiles: [{ path: TOOL, sha: tool }],
    toolClasses: [
      {
        name: 'T',
        className: 'T',
        classUniqueId: TOOL,
        doc: '/** Help. */',
        operations: [
          {
            name: 'act',
            httpMethod: 'POST',
            path: '/t/act',
            browser: false,
            async: false,
            effect: 'NONE',
            inputType: 'In',
            returnType: 'void',
            doc: '/** Acts. */',
          },
        ],
      },
    ],
  };
  expect((await manifestOf(tempFolder(FILES))).text).toBe(`${JSON.stringify(expected)}\n`);
});

test('objects alone give no tool keys, and a class of one file has its blob id', async () => {
  const facts =
    'import ai.confiqure.Confiqure; @Confiqure.Facts(callback = "/facts") class UserFacts { String plan; }';
  const { manifest } = await manifestOf(tempFolder({ 'src/UserFacts.java': facts }));
  expect(Object.keys(manifest)).toEqual([
    'workspaceKey',
    'gitRef',
    'headSha',
    'language',
    'changes',
    'files',
  ]);
  expect(manifest.changes).toMatchObject([
    {
      configEnd: '/facts/user_facts',
      objectKind: 'FACTS',
      callback: '/facts',
      gitSha: blobId(facts),
    },
  ]);
});

test("a class's hash sorts its paths by collation, not by code unit", () => {
  const sorted = ['a_b.java', 'a.java', 'a/X.java', 'B.java'];
  const expected = createHash('sha256')
    .update(sorted.map((path) => `${path}:1`).join('\n'))
    .digest('hex');
  expect(classHashOf(sorted.toSorted(), new Map(sorted.map((path) => [path, '1'])))).toBe(expected);
});

test("a class's path keeps the push's spelling, and a browser operation has none", async () => {
  const source = toolSource(`${act()} @Confiqure.Browser public void show() {}`).replace(
    '"/t"',
    '"t/"',
  );
  const { manifest } = await manifestOf(tempFolder({ ...FILES, [TOOL]: source }));
  expect(manifest.toolClasses[0].operations).toMatchObject([
    { path: 't/act' },
    { httpMethod: null, path: null, browser: true },
  ]);
});

test('the workspace key names the sandbox, and an API key is refused', async () => {
  const folder = tempFolder(FILES);
  for (const key of ['shop1', 'sb-shop1'])
    expect((await manifestOf(folder, key)).manifest.workspaceKey).toBe('sb-shop1');
  await expect(manifestOf(folder, 'cqai_abc')).rejects.toThrow(/API key/);
});

test('a class that the push does not scan is left out and named', async () => {
  const { manifest, losses } = await manifestOf(
    tempFolder({ ...FILES, 'confiqure.config.json': '{"scanPaths":["lib/**"]}' }),
  );
  expect(manifest.changes).toEqual([]);
  expect(losses).toMatchObject([
    { message: expect.stringContaining('outside the scan paths'), places: [{ name: 'T' }] },
  ]);
});

describe('git', () => {
  test('the branch and commit, from before the first commit to a detached HEAD', async () => {
    const folder = tempFolder(FILES);
    git(folder, 'init');
    expect((await manifestOf(folder)).manifest).toMatchObject({
      gitRef: 'refs/heads/main',
      headSha: '',
    });
    commitAll(folder);
    const headSha = git(folder, 'rev-parse', 'HEAD');
    expect((await manifestOf(folder)).manifest).toMatchObject({
      gitRef: 'refs/heads/main',
      headSha,
    });
    git(folder, 'checkout', '--detach');
    expect((await manifestOf(folder)).manifest).toMatchObject({ gitRef: '', headSha });
  });

  test('line-end filters apply, in a project below the top of its repository', async () => {
    const root = tempFolder({
      '.gitattributes': 'backend/src/**/*.java text\n',
      [`backend/${TOOL}`]: FILES[TOOL],
      [`backend/${INPUT}`]: FILES[INPUT].replaceAll('\n', '\r\n'),
    });
    commitAll(root);
    expect((await manifestOf(join(root, 'backend'))).shaOf(INPUT)).toBe(blobId(FILES[INPUT]));
  });

  test.skipIf(process.platform === 'win32')('a file name stays a name', async () => {
    const path = 'src/"é $(touch ran) \\/In.java';
    const folder = tempFolder({ [TOOL]: FILES[TOOL], [path]: FILES[INPUT] });
    expect((await manifestOf(folder)).shaOf(path)).toBe(blobId(FILES[INPUT]));
    expect(existsSync(join(folder, 'ran'))).toBe(false);
  });

  test('without git, the bytes are hashed as they are', async () => {
    const text = `\uFEFF${FILES[INPUT].replaceAll('\n', '\r\n')}`;
    const folder = tempFolder(FILES);
    writeFileSync(join(folder, INPUT), text);
    vi.stubEnv('PATH', tempFolder());
    expect((await manifestOf(folder)).shaOf(INPUT)).toBe(blobId(text));
  });
});
