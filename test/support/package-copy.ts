import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };

/** Lays the build out in `root` as npm would, beside an `electron` package made of these files. */
export function copyPackage(root: string, electronFiles?: Record<string, string>) {
  const modules = join(root, 'node_modules');
  const folder = join(modules, manifest.name);
  const link = (from: string, to: string) => symlinkSync(resolve(from), to, 'junction');
  for (const path of ['package.json', 'out/main', 'out/preload'])
    cpSync(path, join(folder, path), { recursive: true });
  for (const path of ['out/renderer', 'examples']) link(path, join(folder, path));
  for (const name of Object.keys(manifest.dependencies))
    link(join('node_modules', name), join(modules, name));
  for (const [name, text] of Object.entries(electronFiles ?? {})) {
    mkdirSync(join(modules, 'electron'), { recursive: true });
    writeFileSync(join(modules, 'electron', name), text, { mode: 0o755 });
  }
  return folder;
}
