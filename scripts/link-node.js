// On an older Node, npm's scripts find a newer one in node_modules/.bin.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { isNodeTooOld, nodeAdvice } from './node-version.js';

if (isNodeTooOld) {
  const prefix = resolve('node_modules/.node');
  const binary = resolve(prefix, 'bin/node');
  const link = resolve('node_modules/.bin/node');
  if (!existsSync(binary)) {
    const create = ['create', '--yes', '--quiet', '--prefix', prefix];
    spawnSync('micromamba', [...create, '--override-channels', '-c', 'conda-forge', 'nodejs=24'], {
      stdio: ['ignore', 'ignore', 'inherit'],
    });
  }
  if (existsSync(binary)) {
    rmSync(link, { force: true });
    symlinkSync('../.node/bin/node', link);
  } else {
    // No failure: the build runs on Node 20, and an install from git needs only the build.
    console.error(nodeAdvice);
  }
}
