import { afterEach, describe, expect, test, vi } from 'vitest';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import { errorCodesOf } from '../../../app/engine/expectation.ts';
import { callLive } from '../../../app/host/live-call.ts';
import type { LiveCallOptions } from '../../../app/host/live-call.ts';
import { loadProject } from '../../../app/project/load.ts';
import type { Handler } from '../../support/host.ts';
import { call, scenario, SHOP, user } from '../../support/shop.ts';
import { testHost } from './support.ts';

const { contract } = await loadProject({ folder: SHOP });
const said = user('Order 1057, sku A-1, coupon welcome10, account CP-1, mail kim.example');
const setPrice = (more = {}, values = {}) =>
  call('CatalogTool__setPrice', { sku: 'A-1', price: 5, ...values }, more);
const restock = (values: object | string) => call('CatalogTool__restock', values);
const coupon = (more = {}) =>
  call('OrdersTool__applyCoupon', { orderId: 1057, code: 'welcome10' }, more);
const refund = (values = {}) =>
  call('OrdersTool__refund', { orderId: 1057, amount: 40, reason: 'LATE', ...values });
const connect = (apiKey: string) =>
  call('OnboardingTool__connectCarrier', { accountNumber: 'CP-1', apiKey });
const openProduct = call('CatalogTool__openProduct', { sku: 'A-1' });

afterEach(() => void vi.unstubAllEnvs());

/** Takes the conversation's last call live. */
async function live(
  conversation: Conversation,
  handler: Handler,
  options: Partial<LiveCallOptions> = {},
) {
  const { host, requests } = await testHost(handler);
  const confirm = vi.fn(options.confirm ?? (async () => true));
  const event = conversation.events.length - 1;
  const outcome = await callLive({
    contract,
    conversation,
    event,
    host,
    secrets: new Map(),
    ...options,
    confirm,
  });
  return { ...outcome, requests, confirm, paths: requests.map(({ path }) => path) };
}

const checking =
  (verdict: string): Handler =>
  ({ path }) =>
    path.includes('/checks/') ? verdict : '{}';

describe('the host gets no request', () => {
  test.each<[string, Conversation]>([
    ['unknown_function', scenario(said, call('CatalogTool__restok', {}))],
    ['not_offered', { ...scenario(said, openProduct), context: { client: 'mobile' } }],
    ['bad_json', scenario(said, restock('{"sku":'))],
    ['unknown_argument', scenario(said, restock({ sku: 'A-1', bags: 1, bag: 1 }))],
    ['missing_argument', scenario(said, restock({ sku: 'A-1' }))],
    ['wrong_type', scenario(said, refund({ amount: '$40' }))],
    ['invalid_value', scenario(said, call('OrdersTool__byCustomer', { email: 'kim.example' }))],
    ['system_only', scenario(said, refund({ approvedBy: 'kim' }))],
    ['ungrounded', scenario(said, setPrice({ answer: 'accept' }, { sku: 'A-2' }))],
    [
      'gate_closed',
      scenario(said, call('ShippingTool__buyLabel', { orderId: 1057, service: 'GROUND' })),
    ],
  ])('for %s', async (code, conversation) => {
    const { trace, requests, confirm } = await live(conversation, checking('{"ok":true}'));
    expect(errorCodesOf(trace)).toEqual([code]);
    expect(requests).toEqual([]);
    expect(confirm).not.toHaveBeenCalled();
  });

  test.each<[string, Conversation]>([
    ['no answer', scenario(said, setPrice())],
    ['a recorded click', scenario(said, setPrice({ answer: 'accept' }))],
    ['a recorded typed yes', scenario(said, setPrice(), user('yes'), setPrice())],
    ["the model's own word", scenario(said, setPrice({}, { confirmed: true }))],
    ['a recording that cannot hold a card', { ...scenario(said, setPrice()), kind: 'recording' }],
  ])('for a card that the user declines now, after %s', async (_name, conversation) => {
    const { trace, requests } = await live(conversation, () => '{}', {
      confirm: async () => false,
    });
    expect(trace.verdict).toBe('unconfirmed');
    expect(requests).toEqual([]);
  });

  test('for a secret whose value is not known', async () => {
    const { failure, requests } = await live(
      scenario(said, connect('secret_ref:my-key')),
      () => '{}',
    );
    expect(failure?.advice).toContain('TOOLCLASS_SECRET_MY_KEY');
    expect(requests).toEqual([]);
  });

  test("for a browser operation, whose page's result is checked", async () => {
    const { trace, requests } = await live(scenario(said, openProduct), () => '{}', {
      pageResult: '{"url":1}',
    });
    expect(trace).toMatchObject({
      request: { handler: 'CatalogTool.openProduct' },
      reply: 'unexpected_shape',
    });
    expect(requests).toEqual([]);
  });
});

describe('host checks', () => {
  test('a corrected field goes ahead, whatever was recorded', async () => {
    const conversation = scenario(said, coupon({ checks: [{ path: '/code', ok: false }] }));
    const { requests, call } = await live(
      conversation,
      checking('{"ok":true,"value":"WELCOME10"}'),
    );
    expect(requests.map(({ body }) => body)).toEqual([
      '{"field":"code","value":"welcome10"}',
      '{"orderId":1057,"code":"WELCOME10"}',
    ]);
    expect(call.checks).toEqual([
      { path: '/code', by: 'CouponCheck', ok: true, value: '"WELCOME10"' },
    ]);
  });

  test.each([
    ['a refusal', '{"ok":false,"message":"Too much."}'],
    ['a corrected request', '{"ok":true,"value":{"orderId":1057,"amount":24,"reason":"LATE"}}'],
  ])('%s stops the call before its card', async (_name, verdict) => {
    const { trace, paths, confirm } = await live(scenario(said, refund()), checking(verdict));
    expect(errorCodesOf(trace)).toEqual(['host_refused']);
    expect(paths).toEqual(['/api/chat/checks/refund']);
    expect(confirm).not.toHaveBeenCalled();
  });

  test.each<[string, Handler]>([
    ['is down', (_, response) => response.writeHead(500).end()],
    ['gives no verdict', () => '{"valid":true}'],
  ])('a check that %s stops the call', async (_name, handler) => {
    const conversation = scenario(said, coupon({ checks: [{ path: '/code', ok: true }] }));
    const { failure, paths } = await live(conversation, handler);
    expect(failure?.message).toMatch(/^The call was not sent, since CouponCheck.verify/);
    expect(paths).toEqual(['/api/chat/checks/coupon']);
  });

  test('the card follows the check, and shows what a yes sends', async () => {
    const { trace, requests, confirm } = await live(
      scenario(said, refund()),
      checking('{"ok":true}'),
    );
    expect(confirm.mock.calls).toEqual([[{ text: trace.card?.text, body: requests[1]?.body }]]);
    expect(trace.card?.outcome).toBe('accepted');
  });
});

test.each([
  ['the conversation', 'pk_live_1234', {}],
  ['the caller', 'secret_ref:key', { secrets: new Map([['secret_ref:key', 'pk_live_1234']]) }],
  ['the environment', 'secret_ref:from-env', {}],
])('a secret from %s is in the body sent and nowhere else', async (_name, apiKey, options) => {
  vi.stubEnv('TOOLCLASS_SECRET_FROM_ENV', 'pk_live_1234');
  const { requests, ...outcome } = await live(
    scenario(said, connect(apiKey)),
    ({ body }) => body,
    options,
  );
  expect(requests[0]?.body).toBe('{"accountNumber":"CP-1","apiKey":"pk_live_1234"}');
  expect(JSON.stringify(outcome)).not.toContain('pk_live');
});
