import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { functionsOf } from '../../../app/contract/functions.ts';
import { loadProject } from '../../../app/project/load.ts';
import { tempFolder } from '../../support/folders.ts';
import { toolList } from './samples.ts';

const names = ({ contract }) => [...functionsOf(contract).keys()];

function withSettings(settings: string | object, files = {}) {
  const text = typeof settings === 'string' ? settings : JSON.stringify(settings, null, 2);
  const folder = tempFolder({ 'toolclass.json': text, 'crm.json': toolList('send'), ...files });
  return loadProject({ folder });
}

describe('loadProject', () => {
  it('reads an empty folder, and no folder, as no tools', async () => {
    expect(names(await loadProject({ folder: tempFolder() }))).toEqual([]);
    expect(names(await loadProject({}))).toEqual([]);
  });

  it('puts the lists named by the caller before those of the settings', async () => {
    const folder = tempFolder({
      'toolclass.json': '\uFEFF{ "toolLists": [".\\\\tools\\\\crm.json", "tools/crm.json"] }\r\n',
      'tools/crm.json': toolList('send', 'find'),
      'extra.json': `\uFEFF${toolList('find')}`,
    });
    const project = await loadProject({ folder, toolFiles: [join(folder, 'extra.json')] });
    expect(names(project)).toEqual(['find', 'send']);
    expect(project.diagnostics).toMatchObject([
      { file: 'tools/crm.json', severity: 'warning', message: expect.stringContaining('in extra') },
    ]);
  });

  it('names what it cannot open', async () => {
    const folder = tempFolder({ 'a.json': '[' });
    await expect(loadProject({ folder: join(folder, 'x') })).rejects.toThrow(
      /x: it does not exist/,
    );
    await expect(loadProject({ folder: join(folder, 'a.json') })).rejects.toThrow('it is a file');
    await expect(loadProject({ toolFiles: [join(folder, 'b.json')] })).rejects.toThrow('b.json');
    await expect(loadProject({ toolFiles: [join(folder, 'a.json')] })).rejects.toThrow('a.json:1');
  });
});

describe('toolclass.json', () => {
  it('sets the policy of single properties', async () => {
    const send = { '/body': 'report', '/lines/*/sku': 'strict' };
    const project = await withSettings({ toolLists: ['crm.json'], grounding: { send } });
    expect(project.diagnostics).toEqual([]);
    expect(functionsOf(project.contract).get('send')?.operation.propertyPolicies).toEqual(send);
  });

  it.each([
    ['{\n  "version": 1\n  "toolLists": []\n}', 3, 'a comma was expected'],
    ['{\n  "version": 1,\n  "version": 1\n}', 3, 'is repeated'],
    ['', 1, 'ends too early'],
    ['[]', 1, 'an object was expected'],
    ['null', 1, 'an object was expected'],
    [{ version: 2 }, 2, 'reads version 1'],
    [{ version: 1, tools: [] }, 3, 'There is no setting "tools"'],
    [{ toolLists: 'crm.json' }, 2, 'a list was expected'],
    [{ toolLists: ['crm.json', 'gone.json'] }, 4, 'gone.json: it does not exist'],
    [{ toolLists: ['../crm.json'] }, 3, 'is outside the project'],
    [{ grounding: { send: { '/body': 'off' } } }, 4, 'one of strict, ids, report'],
    [{ grounding: { send: { body: 'report' } } }, 4, 'JSON Pointer'],
  ])('reports %j at its line', async (settings, line, cause) => {
    expect((await withSettings(settings)).diagnostics).toMatchObject([
      { file: 'toolclass.json', line, severity: 'error', message: expect.stringContaining(cause) },
    ]);
  });

  it('warns of a policy that names nothing', async () => {
    const grounding = { sned: {}, send: { '/lines/sku': 'ids' } };
    const { diagnostics } = await withSettings({ toolLists: ['crm.json'], grounding });
    expect(diagnostics.map(({ line, message }) => [line, message])).toEqual([
      [6, 'The project has no function sned.'],
      [8, 'send has no property /lines/sku.'],
    ]);
  });

  it('keeps the sound settings and lists beside broken ones', async () => {
    const settings = { toolLists: ['bad.json', 'crm.json'], grounding: 3 };
    const project = await withSettings(settings, { 'bad.json': '[\n{]' });
    expect(names(project)).toEqual(['send']);
    expect(project.diagnostics).toMatchObject([{ line: 6 }, { file: 'bad.json', line: 2 }]);
  });

  it('reads no tool list through a link that leaves the project', async () => {
    const folder = tempFolder({ 'toolclass.json': '{ "toolLists": ["crm.json"] }' });
    const outside = tempFolder({ 'crm.json': toolList('send') });
    symlinkSync(join(outside, 'crm.json'), join(folder, 'crm.json'));
    const project = await loadProject({ folder });
    expect(names(project)).toEqual([]);
    expect(project.diagnostics[0]?.message).toContain('outside the project');
  });
});
