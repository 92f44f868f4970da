import * as fs from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readTextFile, saveTextFile } from '../../../app/project/text-file.ts';
import { tempFolder } from '../../support/folders.ts';

vi.mock(import('node:fs'), async (original) => {
  const real = await original();
  return { ...real, writeFileSync: vi.fn<typeof real.writeFileSync>(real.writeFileSync) };
});

test.each([
  [constants.errno.ENOSPC, 'ENOSPC', 'the disk is full'],
  // Node has no name for this one.
  [constants.errno.EDQUOT, 'UNKNOWN', 'your disk quota is used up'],
])('a save that runs out of room (%i) says so, and can be repeated', (number, code, cause) => {
  const root = tempFolder({ 'A.java': 'old' });
  const { version } = readTextFile(root, 'A.java');
  vi.mocked(fs.writeFileSync).mockImplementationOnce((path) => {
    fs.writeFileSync(path, 'ne');
    throw Object.assign(new Error(code), { code, errno: -number });
  });

  expect(() => saveTextFile(root, 'A.java', 'new', version)).toThrow(
    `Cannot save A.java: ${cause}. Free some space and try again.`,
  );
  expect(fs.readdirSync(root)).toEqual(['A.java']);
  expect(fs.readFileSync(join(root, 'A.java'), 'utf8')).toBe('old');

  expect(saveTextFile(root, 'A.java', 'new', version)).toBe(true);
  expect(fs.readFileSync(join(root, 'A.java'), 'utf8')).toBe('new');
});
