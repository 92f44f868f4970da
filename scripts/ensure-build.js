// Builds when a source is newer than the last build.
import { spawnSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { globSync } from 'tinyglobby';

// Folders count, since deleting a file changes only its folder.
const sources = globSync(
  ['{app,main,renderer,scripts/build}/**', 'electron.vite.config.ts', 'package*.json'],
  { onlyFiles: false },
);
const outputs = ['out/main/cli.js', 'out/preload/preload.cjs', 'out/renderer/index.html'];

/** @param {string} path */
const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const builtAt = Math.min(...outputs.map(changedAt));

if (sources.some((path) => changedAt(path) > builtAt)) {
  console.error('Building the console.');
  const { status } = spawnSync('npm run --silent build', { shell: true, stdio: 'inherit' });
  process.exitCode = status ?? 1;
}
