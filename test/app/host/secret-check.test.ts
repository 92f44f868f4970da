import { expect, test } from 'vitest';
import { callLive } from '../../../app/host/live-call.ts';
import { loadProject } from '../../../app/project/load.ts';
import { tempFolder } from '../../support/folders.ts';
import { call, scenario } from '../../support/shop.ts';
import { testHost } from './support.ts';

const sources = {
  'Keys.java': `import ai.confiqure.Confiqure;
    @Confiqure.Tool class Keys {
      record Login(@Confiqure.Secret @Confiqure.VerifiedBy(Keys.class) String key) {}
      record Session(@Confiqure.Secret String token) {}
      @PostMapping("/login") public Session login(@RequestBody Login login) { return null; }
      @PostMapping("/verify") public Confiqure.Verdict<String> verify(@RequestBody Confiqure.Check<String> check) { return null; }
    }`,
};

test.each(['HUNTER2-KEY', 'pk_hunter2-key', 'PK_HUNTER2-KEY'])(
  "a secret's correction to %s is sent, and is masked like a secret in the reply",
  async (corrected) => {
    const { contract } = await loadProject({ folder: tempFolder(sources) });
    const { host, requests } = await testHost(({ path }) =>
      JSON.stringify(
        path === '/verify' ? { ok: true, value: corrected } : { token: 'hunter2-token' },
      ),
    );
    const conversation = scenario(call('Keys__login', { key: 'hunter2-key' }));
    const outcome = await callLive({
      contract,
      conversation,
      event: 0,
      host,
      secrets: new Map(),
      confirm: async () => false,
    });

    expect(requests.map(({ body }) => JSON.parse(body))).toEqual([
      { field: 'key', value: 'hunter2-key' },
      { key: corrected },
    ]);
    expect(JSON.stringify(outcome)).not.toMatch(/hunter2/i);
  },
);
