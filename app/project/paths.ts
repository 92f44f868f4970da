import { lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { UserError } from '../user-error.ts';
import { explainFileErrors } from './file-error.ts';

/** The real, absolute path of a project's folder. */
export function realFolder(folder: string): string {
  return explainFileErrors(`Cannot open the folder ${folder}`, () => {
    const real = realpathSync.native(folder);
    if (statSync(real).isDirectory()) return real;
    throw new UserError(`Cannot open the folder ${folder}: it is a file.`);
  });
}

/** Where a project's file really is, or would be. Refuses a path that leaves the real folder `root`. */
export function realPathInside(root: string, path: string): string {
  const written = resolve(root, path);
  if (!isInside(root, written)) throw new UserError(`${path} is outside the project.`);
  const real = followLinks(written);
  if (!isInside(root, real)) throw new UserError(`${path} links to a place outside the project.`);
  return real;
}

export function projectPath(root: string, absolute: string): string {
  return relative(root, absolute).replaceAll(sep, '/');
}

function isInside(root: string, absolute: string): boolean {
  const path = relative(root, absolute);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}

/** A dangling link throws, since a write through it could land anywhere. */
function followLinks(absolute: string): string {
  return lstatSync(absolute, { throwIfNoEntry: false })
    ? realpathSync.native(absolute)
    : join(followLinks(dirname(absolute)), basename(absolute));
}
