import { execFileSync } from 'node:child_process';
import { chownSync, readdirSync } from 'node:fs';
import { join } from 'node:path';

const NOBODY = 65_534;

/**
 * What `action` throws in a process that heeds the modes of `folder` and its files, as root does not.
 * `setUp` runs first, while the checkout can still be read. Both are source text.
 */
export function errorOfOrdinaryUser(folder: string, setUp: string, action: string) {
  if (process.getuid?.() === 0) {
    for (const name of ['', ...readdirSync(folder)]) chownSync(join(folder, name), NOBODY, NOBODY);
  }
  const script = `${setUp};
    if (process.getuid?.() === 0) process.setuid(${NOBODY});
    try { ${action} } catch (error) { process.stdout.write(error.message); }`;
  return execFileSync(process.execPath, ['--input-type=module', '--eval', script], {
    cwd: join(import.meta.dirname, '../..'),
    encoding: 'utf8',
  });
}
