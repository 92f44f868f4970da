import { expect, onTestFinished, test } from 'vitest';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';
import { startHost } from '../../support/host.ts';
import { startServing } from '../../support/serve.ts';

async function startRecorder() {
  const host = await startHost(() => '[]');
  onTestFinished(() => host.close());
  const env = { TOOLCLASS_DATA_DIR: tempFolder() };
  const args = ['record', '--forward', host.url, '--port', '0', '--project', 'examples/shop'];
  const recorder = await startServing([process.execPath, 'out/main/cli.js', ...args], env);
  onTestFinished(async () => {
    await recorder.stop();
  });
  return { host, env, recorder };
}

test('record passes a call on, and keeps it in the library', async () => {
  const { host, env, recorder } = await startRecorder();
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

test('record starts a new session when its own is deleted', async () => {
  const { env, recorder } = await startRecorder();
  const send = async (query: string) => {
    const response = await fetch(`${recorder.url}/api/chat/catalog/search`, {
      method: 'POST',
      body: JSON.stringify({ query }),
    });
    await response.text();
  };
  const sessions = async (...args: string[]) =>
    (await toolclass(['sessions', ...args], { env })).stdout;

  await send('before');
  await expect.poll(() => sessions('export', '1'), { timeout: 10_000 }).toContain('before');
  await sessions('delete', '1');
  await send('after');
  await recorder.stop('SIGINT');
  expect(await sessions('export', '1')).not.toContain('after');
  expect(await sessions('export', '2')).toContain('after');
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
