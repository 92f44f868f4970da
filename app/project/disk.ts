import { readFileSync, statSync } from 'node:fs';
import { UserError } from '../user-error.ts';
import { explainFileErrors } from './file-error.ts';
import { realPathInside } from './paths.ts';

const MAX_FILE_MEGABYTES = 32;

/** The bytes of a file in the real folder `root`; undefined when there is no such file. */
export function readBytes(root: string, path: string): Buffer | undefined {
  return explainFileErrors(`Cannot read ${path}`, () => {
    const real = realPathInside(root, path);
    const stats = statSync(real, { throwIfNoEntry: false });
    if (!stats) return undefined;
    if (!stats.isFile()) throw new UserError(`Cannot read ${path}: it is not a file.`);
    if (stats.size > MAX_FILE_MEGABYTES * 2 ** 20) {
      throw new UserError(`Cannot read ${path}: it is larger than ${MAX_FILE_MEGABYTES} MB.`);
    }
    return readFileSync(real);
  });
}

export function readText(root: string, path: string): string {
  const bytes = readBytes(root, path);
  if (!bytes) throw new UserError(`Cannot read ${path}: it does not exist.`);
  return new TextDecoder().decode(bytes);
}
