import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { functionsOf } from '../../../app/contract/functions.ts';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';
import { toolList } from '../project/samples.ts';

const path = 'tools/crm.json';

function projectOf(...names: string[]) {
  return tempFolder({
    'toolclass.json': `{ "toolLists": ["${path}"] }`,
    [path]: toolList(...names),
  });
}

function start(options) {
  const running = testConsole(options);
  const names = async (edited = false) => [
    ...functionsOf(await running.call('project.contract', { edited })).keys(),
  ];
  return { ...running, names };
}

describe('the open project', () => {
  it('is a writable copy of the example on the first start, and stays as it was left', async () => {
    const options = { dataFolder: tempFolder(), exampleFolder: projectOf('send') };
    fs.chmodSync(join(options.exampleFolder, path), 0o444);
    const { project } = await start(options).call('project.current', {});
    expect(project).toMatchObject({ folder: join(options.dataFolder, 'example'), isExample: true });
    expect(fs.statSync(join(project!.folder, path)).mode & 0o200).toBe(0o200);

    fs.writeFileSync(join(project!.folder, path), toolList('mine'));
    const next = start(options);
    await next.call('project.openExample', {});
    expect(await next.names()).toEqual(['mine']);
  });

  it('is the last one after a restart', async () => {
    const [dataFolder, first, second] = [tempFolder(), projectOf('a'), projectOf('b')];
    const before = start({ dataFolder, projectFolder: first });
    await before.call('project.open', { folder: second });
    expect(before.events).toContainEqual({ event: 'project.changed', payload: { folder: second } });
    await before.close();

    const status = await start({ dataFolder }).call('project.current', {});
    expect(status.project?.folder).toBe(second);
    expect(status.recent.map(({ folder }) => folder)).toEqual([second, first]);
  });

  it('says that a folder is missing, and keeps working', async () => {
    const missing = join(tempFolder(), 'gone');
    const { call, names } = start({ projectFolder: missing });
    expect(await call('project.current', {})).toEqual({
      problem: `Cannot open the folder ${missing}: it does not exist.`,
      recent: [],
    });
    expect(await names()).toEqual([]);

    expect((await call('project.open', { folder: projectOf('a') })).problem).toBeUndefined();
    await expect(call('project.open', { folder: missing })).rejects.toThrow('does not exist');
    expect(await names()).toEqual(['a']);
  });

  it('picks up changes to its settings and tool lists', async () => {
    const folder = projectOf('a');
    const { names } = start({ projectFolder: folder });
    expect(await names()).toEqual(['a']);
    fs.writeFileSync(join(folder, path), toolList('b'));
    await expect.poll(() => names(), { timeout: 5000 }).toEqual(['b']);
    fs.rmSync(join(folder, 'toolclass.json'));
    await expect.poll(() => names(), { timeout: 5000 }).toEqual([]);
  });
});

describe('unsaved edits', () => {
  async function editing() {
    const folder = projectOf('a');
    const options = { dataFolder: tempFolder(), projectFolder: folder };
    const running = start(options);
    const { disk } = await running.call('editor.open', { folder, path });
    const change = { folder, path, text: toolList('b'), base: disk.version };
    await running.call('editor.edit', change);
    return { ...running, folder, options, change };
  }

  it('count only in the edited contract, until they are saved', async () => {
    const { call, names, change, options } = await editing();
    expect([await names(), await names(true)]).toEqual([['a'], ['b']]);
    expect((await call('editor.save', change)).isSaved).toBe(true);
    expect(await names()).toEqual(['b']);
    expect((await start(options).call('editor.open', change)).draft).toBeUndefined();
  });

  it('are there for the next console, though this one never closed', async () => {
    const { options, change } = await editing();
    expect((await start(options).call('editor.open', change)).draft?.text).toBe(change.text);
  });

  it('can be discarded', async () => {
    const { call, names, change } = await editing();
    await call('editor.discard', change);
    expect(await names(true)).toEqual(['a']);
  });

  it('stay, as does the file, when it has changed on disk', async () => {
    const { call, names, change, folder } = await editing();
    fs.writeFileSync(join(folder, path), toolList('theirs'));
    expect(await call('editor.save', change)).toMatchObject({
      isSaved: false,
      disk: { text: toolList('theirs') },
    });
    expect(await names(true)).toEqual(['b']);
  });

  it('never land in another project', async () => {
    const { call, change } = await editing();
    await call('project.open', { folder: projectOf('a') });
    await expect(call('editor.save', change)).rejects.toThrow('no longer the open project');
  });
});
