import { expect, onTestFinished, test } from 'vitest';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';
import { startHost } from '../../support/host.ts';
import { startServing } from '../../support/serve.ts';

test('record passes a call on, and keeps it in the library', async () => {
  const host = await startHost(() => '[]');
  onTestFinished(() => host.close());
  const env = { TOOLCLASS_DATA_DIR: tempFolder() };
  const args = ['record', '--forward', host.url, '--port', '0', '--project', 'examples/shop'];
  const recorder = await startServing([process.execPath, 'out/main/cli.js', ...args], env);
  onTestFinished(async () => {
    await recorder.stop();
  });

  const headers = { 'X-Confiqure-Operation': 'search', 'X-Confiqure-End-User': 'seller-42' };
  const response = await fetch(`${recorder.url}/api/chat/catalog/search`, {
    method: 'POST',
    headers,
    body: '{ }',
  });
  expect(await response.text()).toBe('[]');
  expect(host.requests).toMatchObject([{ body: '{ }' }]);

  expect(await recorder.stop('SIGINT')).toEqual({
    status: 0,
    stderr: expect.stringContaining('Recorded 1 call.'),
  });
  expect((await toolclass(['sessions'], { env, cwd: 'examples/shop' })).stdout).toContain(
    'seller-42',
  );
});

test('record refuses an address with credentials, and does not repeat them', async () => {
  const { status, stderr } = await toolclass([
    'record',
    '--forward',
    'http://me:hunter2@localhost:1',
    '--project',
    'examples/shop',
  ]);
  expect(status).toBe(2);
  expect(stderr).toContain('cannot hold a user name');
  expect(stderr).not.toContain('hunter2');
});
