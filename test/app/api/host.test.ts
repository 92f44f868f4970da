import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';
import { freePort, postReply } from '../../support/host.ts';
import type { Handler } from '../../support/host.ts';
import { call, scenario, SHOP, user } from '../../support/shop.ts';
import { testHost } from '../host/support.ts';

const said = user('Sku A-1, account CP-1');
const salesReport = call('ReportsTool__salesReport', { from: '2026-11-01', to: '2026-11-30' });

async function consoleWithHost(handler: Handler, settings = {}) {
  const dataFolder = tempFolder();
  const api = testConsole({ dataFolder, projectFolder: SHOP });
  const { host, requests } = await testHost(handler);
  await api.call('host.configure', { url: host.url, replyPort: await freePort(), ...settings });
  const slot = 'here';
  const sourceOf = (conversation: Conversation) => ({
    from: { conversation },
    event: conversation.events.length - 1,
  });
  return {
    ...api,
    dataFolder,
    requests,
    slot,
    url: host.url,
    plan: (conversation: Conversation) => api.call('host.plan', sourceOf(conversation)),
    send: (conversation: Conversation, more = {}) =>
      api.call('host.send', { ...sourceOf(conversation), slot, hostUrl: host.url, ...more }),
    reach: (stage: string): Promise<any> =>
      vi.waitUntil(async () => {
        const run = await api.call('host.run', { slot });
        return run?.stage === stage && run;
      }, 20_000),
  };
}

test('settings are kept for each project, and headers only in memory and for one address', async () => {
  const api = await consoleWithHost(() => '{}', { headers: 'X-Key: hunter2!', windowSeconds: 9 });
  const kept = { url: api.url, windowSeconds: 9 };
  expect(await api.call('host.settings', {})).toMatchObject({ ...kept, headerNames: ['X-Key'] });

  const restarted = testConsole({ dataFolder: api.dataFolder, projectFolder: SHOP });
  expect(await restarted.call('host.settings', {})).toMatchObject({ ...kept, headerNames: [] });
  await restarted.call('project.open', { folder: tempFolder() });
  expect(await restarted.call('host.settings', {})).toMatchObject({ windowSeconds: 300 });

  await api.call('host.configure', { url: `${api.url}/other` });
  expect((await api.call('host.settings', {})).headerNames).toEqual([]);
});

test('a bad setting changes nothing', async () => {
  const api = await consoleWithHost(() => '{}');
  await expect(api.call('host.configure', { url: 'ftp://x' })).rejects.toThrow(/HTTP URL/);
  await expect(api.call('host.configure', { headers: 'oops' })).rejects.toThrow(/Name: value/);
  await expect(api.call('host.configure', { windowSeconds: 0 })).rejects.toThrow(/window/);
  expect((await api.call('host.settings', {})).url).toBe(api.url);
});

test('a plan sends nothing, and neither a secret nor a header reaches the disk or a screen', async () => {
  const api = await consoleWithHost((sent) => JSON.stringify(sent), {
    headers: 'X-Key: hunter2-header',
    endUser: 'tester',
  });
  const conversation = scenario(
    said,
    call('OnboardingTool__connectCarrier', { accountNumber: 'CP-1', apiKey: 'secret_ref:key' }),
  );
  expect(await api.plan(conversation)).toMatchObject({
    endUser: 'tester',
    secrets: ['secret_ref:key'],
  });
  expect(api.requests).toEqual([]);

  await api.send(conversation, { secrets: { 'secret_ref:key': 'hunter2-secret' } });
  const run = await api.reach('done');
  expect(api.requests).toMatchObject([
    {
      body: expect.stringContaining('hunter2-secret'),
      headers: { 'x-key': 'hunter2-header', 'x-confiqure-end-user': 'tester' },
    },
  ]);
  const files = readdirSync(api.dataFolder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((file) => readFileSync(join(file.parentPath, file.name), 'latin1'));
  expect(JSON.stringify([run, api.events, files])).not.toContain('hunter2');
});

test('nothing is sent for a refused call, or to a host that the user did not see', async () => {
  const api = await consoleWithHost(() => '{}');
  const invented = scenario(said, call('CatalogTool__restock', { sku: 'A-2', bags: 1 }));
  await expect(api.send(invented)).rejects.toThrow(/refuses this call.*A-2/);
  await expect(api.send(scenario(salesReport), { hostUrl: `${api.url}/old` })).rejects.toThrow(
    /has changed/,
  );
  expect(api.requests).toEqual([]);
});

test('a card holds the call until the user answers, and cancelling declines it', async () => {
  const api = await consoleWithHost(() => '{}');
  const conversation = scenario(
    said,
    call('CatalogTool__setPrice', { sku: 'A-1', price: 5 }, { answer: 'accept' }),
  );
  await api.send(conversation);
  await api.reach('card');
  await expect(api.send(conversation)).rejects.toThrow(/already under way/);
  await api.call('host.cancel', { slot: api.slot });
  expect((await api.reach('done')).outcome.trace.verdict).toBe('unconfirmed');
  expect(api.requests).toEqual([]);

  await api.send(conversation);
  await api.reach('card');
  await api.call('host.answerCard', { slot: api.slot, isYes: true });
  await api.reach('done');
  expect(api.requests).toHaveLength(1);
});

test('an async call is pending until its reply, which is compared with the recorded one', async () => {
  const api = await consoleWithHost((_, response) => response.writeHead(202).end());
  await api.send(scenario({ ...salesReport, result: { kind: 'json', text: '{"orders":3}' } }));
  await api.reach('awaiting_reply');
  expect(await api.call('host.pending', {})).toMatchObject([{ function: salesReport.function }]);

  await postReply(api.requests[0]!, '{"result":{"orders":4}}');
  const { outcome } = await api.reach('done');
  expect(outcome.differences).toEqual([{ path: '/orders', recorded: '3', live: '4' }]);
  expect(await api.call('host.pending', {})).toEqual([]);
});
