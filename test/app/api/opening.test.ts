import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';
import { act, commitAll, git, toolSource } from '../export/support.ts';
import { testHost } from '../host/support.ts';

const FILE = 'src/shop/T.java';
const source = (components: string) => toolSource(act(), `record In(${components}) {}`);

test.skipIf(process.platform === 'win32')(
  "opening a project runs none of the programs that its repository's settings name",
  async () => {
    const projectFolder = tempFolder({
      [FILE]: source('String sku'),
      '.gitattributes': '*.java filter=mark diff=mark\n',
    });
    commitAll(projectFolder);
    writeFileSync(join(projectFolder, FILE), source('String sku, int count'));
    const marker = join(tempFolder(), 'ran');
    for (const key of [
      'core.fsmonitor',
      'filter.mark.clean',
      'filter.mark.smudge',
      'diff.mark.textconv',
    ])
      git(projectFolder, 'config', key, `touch '${marker}'; cat`);

    const { call } = testConsole({ projectFolder });
    await call('editor.problems', {});
    await call('session.list', {});
    await call('export.build', { target: 'openai' });
    expect(await call('export.changes', {})).toMatchObject({ changes: [{ path: '/count' }] });
    expect(existsSync(marker)).toBe(false);

    // Only the manifest, which the user asks for, needs the filter.
    await call('export.build', { target: 'confiqure' });
    expect(existsSync(marker)).toBe(true);
  },
);

test('no address in a project or a recording is called, or becomes a setting', async () => {
  const { host, requests } = await testHost(() => '{}');
  const { url } = host;
  const tools = [{ name: 'find', input_schema: { properties: { sku: { $ref: `${url}/sku` } } } }];
  const projectFolder = tempFolder({
    [FILE]: source('String sku'),
    'toolclass.json': JSON.stringify({ toolLists: ['tools.json'], host: url, baseUrl: url }),
    'tools.json': JSON.stringify(tools),
    '.env': `TOOLCLASS_HOST=${url}\nOPENAI_BASE_URL=${url}\nANTHROPIC_BASE_URL=${url}\n`,
  });
  const messages = [
    { role: 'user', content: [{ type: 'image', source: { type: 'url', url } }] },
    { role: 'assistant', content: [{ type: 'tool_use', id: 'c', name: 'find', input: {} }] },
  ];
  const base64 = Buffer.from(JSON.stringify({ tools, messages })).toString('base64');

  const { call } = testConsole({ projectFolder });
  await call('editor.problems', {});
  const { id } = await call('import.start', {});
  await call('import.append', { id, file: 'chat.json', base64, isLast: true });
  expect(await call('import.end', { id })).toMatchObject({ added: 1 });

  const settings = [await call('host.settings', {}), await call('simulation.settings', {})];
  expect(JSON.stringify(settings)).not.toContain(url);
  expect(requests).toEqual([]);
});
