import * as fs from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readTextFile, saveTextFile } from '../../../app/project/text-file.ts';
import { tempFolder } from '../../support/folders.ts';
import { errorOfOrdinaryUser } from '../../support/ordinary-user.ts';

function edit(root: string, path: string, change: (text: string) => string) {
  const { text, version } = readTextFile(root, path);
  return saveTextFile(root, path, change(text), version);
}

describe('a save', () => {
  it.each([
    ['line feeds', 'a\nb\n', 'a\nx\ny\n'],
    ['Windows line ends', 'a\r\nb\r\n', 'a\r\nx\r\ny\r\n'],
    ['a byte order mark', '\uFEFFa\r\nb', '\uFEFFa\r\nx\r\ny'],
    ['mixed line ends', '}\r\n}\nb\r\n}\r\n}\n}\r\n', '}\r\n}\nx\r\ny\r\n}\r\n}\n}\r\n'],
    ['text beyond ASCII', 'é😀\nb', 'é😀\nx\ny'],
  ])('keeps %s', (_name, before, after) => {
    const root = tempFolder({ 'A.java': before });
    expect(edit(root, 'A.java', (text) => text.replace('b', 'x\ny'))).toBe(true);
    expect(fs.readFileSync(join(root, 'A.java'), 'utf8')).toBe(after);
    expect(fs.readdirSync(root)).toEqual(['A.java']);
  });

  it('keeps the mode', () => {
    const root = tempFolder({ 'A.java': 'a' });
    fs.chmodSync(join(root, 'A.java'), 0o766);
    edit(root, 'A.java', () => 'b');
    expect(fs.statSync(join(root, 'A.java')).mode & 0o777).toBe(0o766);
  });

  it('makes a new file and its folders', () => {
    const root = tempFolder();
    expect(saveTextFile(root, 'src/new/A.java', 'a\n', null)).toBe(true);
    expect(fs.readFileSync(join(root, 'src/new/A.java'), 'utf8')).toBe('a\n');
  });

  it('leaves a file that was changed, made or removed meanwhile', () => {
    const root = tempFolder({ 'A.java': 'a' });
    const { version } = readTextFile(root, 'A.java');
    fs.writeFileSync(join(root, 'A.java'), 'b');
    expect(saveTextFile(root, 'A.java', 'mine', version)).toBe(false);
    expect(saveTextFile(root, 'A.java', 'mine', null)).toBe(false);
    expect(saveTextFile(root, 'Gone.java', 'mine', version)).toBe(false);
    expect(fs.readdirSync(root)).toEqual(['A.java']);
    expect(fs.readFileSync(join(root, 'A.java'), 'utf8')).toBe('b');
  });

  it('refuses a file that is not UTF-8', () => {
    const latin1 = Buffer.from('// café\n', 'latin1');
    const root = tempFolder({ 'A.java': latin1 });
    expect(readTextFile(root, 'A.java').isUtf8).toBe(false);
    expect(() => edit(root, 'A.java', (text) => `${text}x`)).toThrow('is not UTF-8');
    expect(fs.readFileSync(join(root, 'A.java'))).toEqual(latin1);
  });

  // Windows does not heed a folder's mode.
  it.skipIf(process.platform === 'win32').each([
    ['file', 'A.java', 0o444],
    ['folder', '', 0o555],
  ])('refuses a read-only %s', (_name, path, mode) => {
    const root = tempFolder({ 'A.java': 'a' });
    const args = JSON.stringify([root, 'A.java', 'b', readTextFile(root, 'A.java').version]);
    fs.chmodSync(join(root, path), mode);
    const error = errorOfOrdinaryUser(
      root,
      "import { saveTextFile } from './app/project/text-file.ts'",
      `saveTextFile(...${args})`,
    );
    fs.chmodSync(root, 0o700);
    expect(error).toBe('Cannot save A.java: permission denied.');
    expect(fs.readdirSync(root)).toEqual(['A.java']);
    expect(fs.readFileSync(join(root, 'A.java'), 'utf8')).toBe('a');
  });
});

describe('file access', () => {
  function linkedProject() {
    const outer = tempFolder({ 'app/A.java': 'a', 'app-private/Key.java': 'key' });
    const root = join(outer, 'app');
    fs.symlinkSync('../app-private/Key.java', join(root, 'Link.java'));
    fs.symlinkSync('../app-private', join(root, 'linked'));
    fs.symlinkSync('../app-private/New.java', join(root, 'Dangling.java'));
    fs.symlinkSync('A.java', join(root, 'Alias.java'));
    return { root, outside: join(outer, 'app-private') };
  }

  it.each([
    ['../app-private/Key.java', 'is outside the project'],
    ['src/../../app-private/Key.java', 'is outside the project'],
    ['Link.java', 'links to a place outside the project'],
    ['linked/Key.java', 'links to a place outside the project'],
    ['linked/deep/New.java', 'links to a place outside the project'],
    ['Dangling.java', 'does not exist'],
  ])('refuses %s', (path, cause) => {
    const { root, outside } = linkedProject();
    expect(() => readTextFile(root, path)).toThrow(cause);
    expect(() => saveTextFile(root, path, 'x', null)).toThrow(cause);
    expect(fs.readdirSync(outside)).toEqual(['Key.java']);
  });

  it('refuses a file past the size limit', () => {
    const root = tempFolder({ 'A.java': '' });
    fs.truncateSync(join(root, 'A.java'), 32 * 2 ** 20 + 1);
    expect(() => readTextFile(root, 'A.java')).toThrow('A.java: it is larger than 32 MB');
  });

  it('refuses an absolute path elsewhere', () => {
    const { root, outside } = linkedProject();
    expect(() => readTextFile(root, join(outside, 'Key.java'))).toThrow('outside the project');
  });

  it('saves through a link that stays inside, and keeps the link', () => {
    const { root } = linkedProject();
    edit(root, 'Alias.java', () => 'b');
    expect(fs.readFileSync(join(root, 'A.java'), 'utf8')).toBe('b');
    expect(fs.lstatSync(join(root, 'Alias.java')).isSymbolicLink()).toBe(true);
  });
});
