// Electron, better-sqlite3 13 and Vitest need Node 22.12. On an older Node, npm's scripts find
// a newer one in node_modules/.bin.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';

const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);

if (major < 22 || (major === 22 && minor < 12)) {
  const prefix = resolve('node_modules/.node');
  const binary = resolve(prefix, 'bin/node');
  const link = resolve('node_modules/.bin/node');
  if (!existsSync(binary)) {
    const create = ['create', '--yes', '--quiet', '--prefix', prefix];
    spawnSync('micromamba', [...create, '--override-channels', '-c', 'conda-forge', 'nodejs=24'], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
  if (!existsSync(binary)) {
    console.error(
      `This checkout needs Node 22.12 or later and found ${process.versions.node}. ` +
        'Install a newer Node, or install micromamba and run this again to have one fetched.',
    );
    process.exit(1);
  }
  rmSync(link, { force: true });
  symlinkSync('../.node/bin/node', link);
}
