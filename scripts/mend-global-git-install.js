// To install from a git URL, npm runs `npm install` in a temporary clone, and wrongly passes
// `--global` on to it. The clone then gets no build tools, and the package's global folder becomes
// a link to the clone, which npm deletes. This mends both, and does nothing in any other install.
// It relies on `bundleDependencies` in package.json, which makes npm unpack the package before its
// dependencies: otherwise the clone's install would delete those.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { _PACOTE_NO_PREPARE_: gitSource, npm_config_global: isGlobal } = process.env;

if (gitSource && isGlobal === 'true') {
  const globalRoot = execSync('npm root --global', { encoding: 'utf8' }).trim();
  const installed = join(globalRoot, 'toolclass-console');
  if (existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
  execSync('npm ci --global=false --include=dev --ignore-scripts', { stdio: 'inherit' });
}
