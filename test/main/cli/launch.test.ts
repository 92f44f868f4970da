import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { windowOpenLine } from '../../../main/runtime/window-open-line.ts';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';
import { copyPackage } from '../../support/package-copy.ts';
import { callServed, startServing } from '../../support/serve.ts';

/** An `electron` package whose binary is a shell script. */
function electronThat(script: string) {
  return { 'index.js': "module.exports = __dirname + '/binary'", binary: `#!/bin/sh\n${script}` };
}

function install(electron?: Record<string, string>, moreEnv: NodeJS.ProcessEnv = {}) {
  const folder = copyPackage(tempFolder(), electron);
  const cli = join(folder, 'out/main/cli.js');
  const env = {
    TOOLCLASS_DATA_DIR: tempFolder(),
    DISPLAY: ':99',
    BROWSER: '/bin/true',
    PATH: '',
    NODE_PATH: '',
    ...moreEnv,
  };
  const run = (args: string[], nodeOptions: string[] = []) =>
    spawnSync(process.execPath, [...nodeOptions, cli, ...args], {
      env,
      encoding: 'utf8',
      timeout: 50_000,
    });
  return { folder, cli, env, run };
}

describe.runIf(process.platform === 'linux')('toolclass [DIR]', () => {
  test('runs Electron on the package and the folder, without ELECTRON_RUN_AS_NODE', () => {
    const electron = electronThat('printf "%s\\n" "$@" "${ELECTRON_RUN_AS_NODE-unset}"');
    const { folder, run } = install(electron, { ELECTRON_RUN_AS_NODE: '1' });
    const { status, stdout } = run(['examples/shop']);
    expect(stdout).toBe(`${folder}\n${resolve('examples/shop')}\nunset\n`);
    expect(status).toBe(0);
  });

  test('does not serve after a window that had opened', () => {
    const { status, stdout } = install(electronThat(`echo '${windowOpenLine}'; exit 7`)).run([]);
    expect({ status, stdout }).toEqual({ status: 7, stdout: `${windowOpenLine}\n` });
  });

  test.each([
    {
      why: 'there is no display',
      electron: electronThat(''),
      env: { DISPLAY: '', WAYLAND_DISPLAY: '' },
    },
    { why: 'Electron is not installed' },
    {
      why: 'Electron could not be downloaded (fetch failed)',
      electron: { 'index.js': "throw new TypeError('fetch failed')" },
    },
    {
      why: 'Electron did not start (libnss3.so is missing)',
      electron: electronThat('echo "libnss3.so is missing" >&2; exit 127'),
    },
    { why: 'Electron did not start (SIGKILL)', electron: electronThat('kill -9 $$') },
    {
      why: 'Electron could not be run (spawn /no/electron ENOENT)',
      electron: { 'index.js': "module.exports = '/no/electron'" },
    },
  ])('serves the console when $why', async ({ why, electron, env: moreEnv }) => {
    const { cli, env } = install(electron, moreEnv);
    const project = tempFolder();
    const server = await startServing([process.execPath, cli, project], env);
    onTestFinished(async () => {
      await server.stop();
    });
    const { output } = await callServed(server.url, 'project.current');
    expect(output.project.folder).toBe(project);
    const { status, stderr } = await server.stop();
    expect(stderr).toContain(`Serving the console to a browser, because ${why}.\n`);
    expect(status).toBe(0);
  });

  test('--smoke fails instead of serving', () => {
    const { status, stderr } = install(electronThat('echo "$2" >&2; exit 1')).run(['--smoke']);
    expect(stderr).toContain('The window cannot open: Electron did not start (--smoke).');
    expect(status).toBe(2);
  });

  test('is the only command that loads electron', async () => {
    const electron = {
      'index.js': "require('fs').writeFileSync(__dirname + '/loaded', ''); throw 0",
    };
    const { folder, cli, env, run } = install(electron);
    const mark = join(folder, '../electron/loaded');
    for (const command of ['--help', 'check', 'sessions']) run([command, '--help']);
    await (
      await startServing([process.execPath, cli, 'serve', '--no-open', '--port=0'], env)
    ).stop();
    expect(existsSync(mark)).toBe(false);
    run(['--smoke']);
    expect(existsSync(mark)).toBe(true);
  });
});

describe.runIf(process.platform === 'linux')('on an older Node', () => {
  const pretendNode = (version: string) => [
    `--import=data:text/javascript,Object.defineProperty(process.versions,'node',{value:'${version}'})`,
  ];

  test.each(['18.20.4', '24.16.0'])('%s gets a sentence', (version) => {
    expect(install().run(['--version'], pretendNode(version))).toMatchObject({
      status: 2,
      stderr: `toolclass: Node 26 or later is needed, and this is ${version}.\n`,
    });
  });
});

test.each([
  [['chek'], 'chek is neither a folder nor a command'],
  [['chek', 'examples/shop'], 'chek is neither a folder nor a command'],
  [['examples', 'docs'], 'one folder'],
  [['serve', 'examples', 'docs'], 'too many arguments'],
  [['serve', 'package.json'], 'There is no folder at package.json.'],
  [['serve', 'package.json/src'], 'There is no folder at package.json/src.'],
  [['serve', '--port', '70000'], 'A port is a number from 0 to 65535.'],
])('toolclass %j names the mistake', async (args, message) => {
  const { status, stderr } = await toolclass(args);
  expect(stderr).toContain(message);
  expect(status).toBe(2);
});
