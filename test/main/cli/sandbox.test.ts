import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { realProfile, SOUND_CALLS } from '../../app/profile/support.ts';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';
import { startServing } from '../../support/serve.ts';

test('the real SDK talks to the command, whose switches and data change meanwhile', async () => {
  const env = { TOOLCLASS_DATA_DIR: tempFolder() };
  const sandbox = (args: string[], input?: string) =>
    toolclass(['sandbox', ...args], { env, input });
  const args = ['sandbox', '--port', '0', '--profile-tools', 'package-mcp'];
  const server = await startServing([process.execPath, 'out/main/cli.js', ...args], env);
  onTestFinished(async () => {
    await server.stop();
  });
  const { run } = realProfile(server.url);
  const [email] = SOUND_CALLS.email_send!;

  await sandbox(
    ['put', 'pages', '-'],
    '{"id": "https://tea.example/", "title": "Tea", "content": "Oolong"}',
  );
  expect(await run('web_search', { query: 'oolong' })).toMatchObject({ count: 1 });
  await run('email_send', email);
  await sandbox(['switch', 'approval=off']);
  await expect(run('email_send', email)).rejects.toMatchObject({ code: 'ACCESS_DENIED' });
  expect(JSON.parse((await sandbox(['show', 'outbox'])).stdout)).toMatchObject([
    { agent: 'tester' },
  ]);

  expect(await server.stop('SIGINT')).toEqual({
    status: 0,
    stderr: expect.stringContaining('Recorded 3 calls.'),
  });
  const { stdout } = await toolclass(['sessions', 'show', '1'], { env });
  expect(stdout).toMatch(/tester in the sandbox[^]*metered: write 2, unknown 1[^]*ACCESS_DENIED/);
  for (const file of readdirSync(env.TOOLCLASS_DATA_DIR))
    expect(readFileSync(join(env.TOOLCLASS_DATA_DIR, file), 'latin1')).not.toMatch(
      /api-key-1|user-token-1/,
    );

  await sandbox(['reset']);
  expect((await sandbox(['show'])).stdout).toMatch(/outbox +0/);
});

test.each([
  [['switch', 'aproval=off'], '', 'did you mean approval?'],
  [['switch', 'approval'], '', 'NAME=on'],
  [['show', 'memory'], '', 'did you mean memories?'],
  [['remove', 'notes', 'none'], '', 'no record none'],
  [['put', 'suppressed', '-'], '[{"id": "a", "text": "b"}, {"id": "c"}]', 'Record 2 does not fit'],
  [['put', 'notes', 'missing.json'], '', 'Cannot read missing.json'],
])('sandbox %j is refused', async (args, input, words) => {
  expect(await toolclass(['sandbox', ...args], { input })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(words),
  });
});

test('no part of the unlicensed SDK is in the build', () => {
  const mark = 'api.configure.dev';
  expect(readFileSync('node_modules/configure/dist/index.js', 'utf8')).toContain(mark);
  const scripts = readdirSync('out', { recursive: true, encoding: 'utf8' }).filter((path) =>
    /\.c?js$/.test(path),
  );
  expect(scripts.filter((path) => readFileSync(join('out', path), 'utf8').includes(mark))).toEqual(
    [],
  );
});
