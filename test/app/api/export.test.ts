import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';
import { act, commitAll, git, toolSource } from '../export/support.ts';

const FILE = 'src/shop/T.java';
const source = (components: string) => toolSource(act(), `record In(${components}) {}`);

test('changes are listed against HEAD, which is looked up afresh each time', async () => {
  const projectFolder = tempFolder({ [FILE]: source('String sku') });
  commitAll(projectFolder);
  writeFileSync(join(projectFolder, FILE), source('String sku, int count'));
  const { call } = testConsole({ projectFolder });
  expect(await call('export.changes', {})).toMatchObject({
    changes: [{ impact: 'breaking', path: '/count' }],
    isPartial: false,
  });
  commitAll(projectFolder);
  expect(await call('export.changes', {})).toMatchObject({
    commit: git(projectFolder, 'rev-parse', 'HEAD'),
    changes: [],
  });
});

test('a project with no tools is refused, so that no empty file replaces an export', async () => {
  const { call } = testConsole({ projectFolder: tempFolder() });
  await expect(call('export.build', { target: 'anthropic' })).rejects.toThrow('nothing to export');
});

test.skipIf(process.platform === 'win32')(
  "only the manifest runs a repository's programs, and only its filters",
  async () => {
    const projectFolder = tempFolder({ [FILE]: source('String sku') });
    commitAll(projectFolder);
    writeFileSync(join(projectFolder, '.gitattributes'), '*.java filter=mark diff=mark\n');
    const marks = tempFolder();
    const programs = {
      'core.fsmonitor': 'monitor',
      'filter.mark.clean': 'clean',
      'filter.mark.smudge': 'smudge',
      'diff.mark.textconv': 'textconv',
    };
    for (const [setting, mark] of Object.entries(programs))
      git(projectFolder, 'config', setting, `touch '${join(marks, mark)}'; cat`);
    const ran = () => Object.values(programs).filter((mark) => existsSync(join(marks, mark)));

    const { call } = testConsole({ projectFolder });
    expect(await call('export.changes', {})).toMatchObject({ changes: [] });
    await call('export.build', { target: 'mcp' });
    expect(ran()).toEqual([]);
    await call('export.build', { target: 'confiqure' });
    expect(ran()).toEqual(['clean']);
  },
);
