import * as fs from 'node:fs';
import { join } from 'node:path';
import { explainFileErrors } from './file-error.ts';

const BUILD_OUTPUT = 'target';

export function exampleCopyFolder(dataFolder: string): string {
  return join(dataFolder, 'example');
}

/** The installed example may be read-only, so people work on a copy. It is made once, whole or not at all. */
export function ensureExampleCopy(exampleFolder: string, dataFolder: string): string {
  const copy = exampleCopyFolder(dataFolder);
  if (fs.existsSync(copy)) return copy;
  return explainFileErrors(`Cannot copy the example from ${exampleFolder} to ${copy}`, () => {
    const partial = `${copy}.partial`;
    fs.rmSync(partial, { recursive: true, force: true });
    copyContents(exampleFolder, partial);
    fs.renameSync(partial, copy);
    return copy;
  });
}

/** `fs.cp` would keep read-only modes, and cannot read inside a packaged app's archive. */
function copyContents(from: string, to: string): void {
  const entries = fs.readdirSync(from, { withFileTypes: true });
  fs.mkdirSync(to, { recursive: true });
  for (const entry of entries.filter(({ name }) => name !== BUILD_OUTPUT)) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory()) copyContents(source, target);
    else fs.writeFileSync(target, fs.readFileSync(source));
  }
}
