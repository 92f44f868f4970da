import { join } from 'node:path';
import { expect, test } from 'vitest';
import { toolclass } from './support/cli.ts';
import { SHOP } from './support/shop.ts';

test('the example shop draws no diagnostic', async () => {
  const { stdout } = await toolclass(['check', SHOP, '--format', 'json']);
  expect(JSON.parse(stdout)).toEqual({ diagnostics: [] });
});

test("every call of the shop's conversations is as it expects", async () => {
  const { status, stdout } = await toolclass([
    'replay',
    join(SHOP, 'conversations'),
    '--project',
    SHOP,
    '--format',
    'json',
  ]);
  const calls = JSON.parse(stdout).conversations.flatMap((conversation: any) => conversation.calls);
  expect(calls.filter(({ unmet }: any) => unmet?.length !== 0)).toEqual([]);
  expect(status).toBe(0);
});
