import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { COLLECTIONS } from '../../../app/profile/sandbox/records.ts';
import { SANDBOX_FILE } from '../../../app/profile/sandbox/state.ts';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';
import { realProfile, SOUND_CALLS, testSandbox } from '../profile/support.ts';

async function verdictsUnder(settings: string) {
  const { call } = testConsole({ projectFolder: tempFolder({ 'toolclass.json': settings }) });
  await call('sandbox.start', { port: 0 });
  const { run, profile } = realProfile((await call('sandbox.server', {}))!.address);
  await Promise.all([run('profile_read'), run('profile_search')]);
  await run('email_send', SOUND_CALLS.email_send![0]);
  await profile.commit({ memories: ['Likes rain.'] });
  const { latest } = (await call('sandbox.server', {}))!;
  const { trace } = (await call('session.get', { id: latest!.session }))!;
  return trace.calls.map(({ verdict }) => verdict);
}

test("served calls are one session, judged by the project's tools, the host's commit aside", async () => {
  expect(await verdictsUnder('{"profileTools": ["default"]}')).toEqual([
    'accepted',
    'accepted',
    'rejected',
    'accepted',
  ]);
  expect(await verdictsUnder('{}')).toEqual(Array(4).fill('accepted'));
});

test('a port that is taken is named, and the next start works', async () => {
  const [first, second] = [testConsole(), testConsole()];
  await first.call('sandbox.start', { port: 0 });
  const port = Number(new URL((await first.call('sandbox.server', {}))!.address).port);
  await expect(second.call('sandbox.start', { port })).rejects.toThrow(`port ${port}`);
  await first.call('sandbox.stop', {});
  await second.call('sandbox.start', { port });
  expect(await second.call('sandbox.server', {})).toMatchObject({ calls: 0 });
});

test("the file is made on first use, and another process's changes are announced", async () => {
  const dataFolder = tempFolder();
  const { call, events } = testConsole({ dataFolder });
  await call('sandbox.server', {});
  expect(existsSync(join(dataFolder, SANDBOX_FILE))).toBe(false);
  for (const collection of COLLECTIONS)
    expect(await call('sandbox.records', { collection })).toMatchObject({
      type: { kind: 'object' },
    });

  testSandbox(dataFolder).setSwitch('intent', false);
  await vi.waitFor(
    () => expect(events).toContainEqual({ event: 'sandbox.changed', payload: {} }),
    10_000,
  );
  expect((await call('sandbox.overview', {})).switches.intent).toBe(false);
});
