import { execFile } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../support/folders.ts';
import { callServed, startServing } from '../support/serve.ts';

const run = promisify(execFile);

async function tarball() {
  const folder = tempFolder();
  await run('npm', ['pack', '--pack-destination', folder]);
  return join(folder, readdirSync(folder)[0]!);
}

/** Of the last commit. */
async function gitUrl() {
  const { stdout } = await run('git', ['rev-parse', 'HEAD']);
  return `git+${pathToFileURL('.').href.replace(/\/$/, '')}#${stdout.trim()}`;
}

test.each([
  { source: 'a tarball', spec: tarball },
  { source: 'a git URL', spec: gitUrl },
])('installed from $source', async ({ spec }) => {
  const prefix = tempFolder();
  const outside = process.env
    .PATH!.split(delimiter)
    .filter((each) => !each.includes('node_modules'));
  const env = {
    ...process.env,
    PATH: [join(prefix, 'bin'), ...outside].join(delimiter),
    NODE_PATH: undefined,
    TOOLCLASS_DATA_DIR: tempFolder(),
  };
  const options = { cwd: prefix, env };
  await run('npm', ['install', '--global', '--prefix', prefix, await spec()], options);
  const installed = join(prefix, 'lib/node_modules/toolclass-console');

  const shop = join(installed, 'examples/shop');
  const conversation = join(shop, 'conversations/04-clean-run.yaml');
  const replay = ['replay', conversation, '--project', shop, '--format', 'json'];
  const { summary } = JSON.parse((await run('toolclass', replay, options)).stdout);
  expect(summary.accepted).toBeGreaterThan(0);
  expect(summary.accepted).toBe(summary.calls);

  const server = await startServing(['toolclass', 'serve', '--no-open', '--port=0'], env);
  onTestFinished(async () => {
    await server.stop();
  });
  const script = /src="(.+?)"/.exec(await (await fetch(server.url)).text())![1]!;
  expect((await fetch(new URL(script, server.url))).status).toBe(200);
  const contract = await callServed(server.url, 'project.contract');
  expect(contract.output.toolClasses.length).toBeGreaterThan(1);
  expect(await callServed(server.url, 'session.overview')).toHaveProperty('output');

  // The real `electron` package, told to run a script in place of its binary.
  const dist = tempFolder({ electron: '#!/bin/sh\necho "$@"' });
  chmodSync(join(dist, 'electron'), 0o755);
  const windowEnv = { ...env, DISPLAY: ':99', ELECTRON_OVERRIDE_DIST_PATH: dist };
  const launched = await run('toolclass', ['--smoke'], { env: windowEnv }).catch((error) => error);
  expect(launched.stdout + launched.stderr).toContain(`${installed} --smoke`);

  const notices = (bundle: string) =>
    readFileSync(join(installed, 'out', bundle, 'THIRD-PARTY-LICENSES.md'), 'utf8');
  expect(notices('main')).toContain('## zod');
  expect(notices('renderer')).toContain('## react');
});

test('the lock file names no registry', () => {
  expect(readFileSync('package-lock.json', 'utf8')).not.toContain('"resolved"');
});
