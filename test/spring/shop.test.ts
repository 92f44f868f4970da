import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import type { CallEvent } from '../../app/conversation/conversation.ts';
import { readConversationText } from '../../app/conversation/read.ts';
import { isFailure } from '../../app/engine/expectation.ts';
import { callLive } from '../../app/host/live-call.ts';
import type { LiveCallOptions } from '../../app/host/live-call.ts';
import { replayLive } from '../../app/host/live-replay.ts';
import { ReplyListener } from '../../app/host/reply-listener.ts';
import { toolclass } from '../support/cli.ts';
import { call, scenario, SHOP, user } from '../support/shop.ts';
import { startApplication } from './application.ts';

const { contract, host } = await startApplication(SHOP, 'shop');
const confirm = async () => true;
const conversationFile = (name: string) => join(SHOP, 'conversations', `${name}.yaml`);

function live(event: CallEvent, options: Partial<LiveCallOptions> = {}) {
  const conversation = scenario(user('Orders 1057 and 9999, coupon FREE99, account CP-1'), event);
  return callLive({
    contract,
    conversation,
    event: 1,
    host,
    secrets: new Map(),
    confirm,
    ...options,
  });
}

test('the command line makes a plain call and an async one', async () => {
  const { status, stdout } = await toolclass([
    'replay',
    conversationFile('04-clean-run'),
    `--project=${SHOP}`,
    `--host=${host.url}`,
    `--reply-port=${host.replies.port}`,
    '--yes',
  ]);
  expect(stdout).toMatch(/live: 200 .*the same reply[^]*live: 202 .*the same reply/);
  expect(status).toBe(0);
});

test('a reply that the recording got wrong differs from the live one', async () => {
  const file = conversationFile('03-unexpected-reply');
  const { stdout } = await toolclass([
    'replay',
    file,
    `--project=${SHOP}`,
    `--host=${host.url}`,
    '--yes',
  ]);
  expect(stdout).toContain('/total: recorded "$54.00", live 54.00');
});

test.each([
  '01-invented-id',
  '02-bad-conversion',
  '05-closed-gate',
  '06-confirmation-card',
  '07-host-check',
])('the shop answers %s just as it is recorded', async (name) => {
  const text = readFileSync(conversationFile(name), 'utf8').replace(
    'secret_ref:carrier-key',
    'pk_test_1',
  );
  const [conversation] = (await readConversationText(text, name)).conversations;
  const { calls, live } = await replayLive({
    contract,
    conversation: conversation!,
    host,
    confirm,
  });

  expect(calls.filter(isFailure)).toEqual([]);
  const accepted = calls.filter(({ verdict }) => verdict === 'accepted');
  expect(accepted.map(({ event }) => live.get(event)?.differences)).toEqual(accepted.map(() => []));
});

test('a refund is made only after a yes', async () => {
  const refund = call('OrdersTool__refund', '{"orderId":1057,"amount":4.10,"reason":"LATE"}');
  await live(refund, { confirm: async () => false });
  const { call: made, checks } = await live(refund);
  expect(checks.map(({ result }) => result.text)).toEqual(['{"ok":true}']);
  expect(made.result?.text).toContain('"refunded":4.10');
});

test('a host check refuses an unknown coupon', async () => {
  const { trace, exchange } = await live(
    call('OrdersTool__applyCoupon', { orderId: 1057, code: 'FREE99' }),
  );
  expect(trace.findings).toMatchObject([
    { code: 'host_refused', message: 'There is no coupon FREE99.' },
  ]);
  expect(exchange).toBeUndefined();
});

test.each([
  [
    call('OrdersTool__byNumber', { orderId: 9999 }),
    'The host answered 404 Not Found: There is no order 9999.',
  ],
  [
    call('ReportsTool__salesReport', { from: '2026-12-01', to: '2026-11-01' }),
    'The period ends before it starts.',
  ],
])('a failure of $function reaches the conversation', async (event, message) => {
  const { call: made, trace } = await live(event);
  expect(made.result).toEqual({ kind: 'error', text: message });
  expect(trace).toMatchObject({ verdict: 'accepted', reply: 'error' });
});

test('a host with another base URL sends no reply, and the advice names the setting', async () => {
  const replies = new ReplyListener(0);
  const report = call('ReportsTool__salesReport', { from: '2026-11-01', to: '2026-11-30' });
  const { failure } = await live(report, { host: { ...host, replies, windowSeconds: 3 } });
  await replies.close();
  expect(failure?.advice).toContain('confiqure.base-url');
});
