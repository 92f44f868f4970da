import { expect, onTestFinished, test, vi } from 'vitest';
import { UNEXPECTED_SHAPE } from '../../../app/engine/reply.ts';
import { ReplyListener } from '../../../app/host/reply-listener.ts';
import { forkAt } from '../../../app/simulation/fork.ts';
import { offersOf } from '../../../app/simulation/offers.ts';
import { freePort, postReply, startHost } from '../../support/host.ts';
import type { Handler } from '../../support/host.ts';
import type { Step } from '../../support/model.ts';
import { errorsOf, javaContract, operationOn, schemaContract } from '../engine/support.ts';
import { byHand, GUJI, mock, withModel } from './support.ts';

const calling = (name: string, values: object): Step => ({ calls: [[name, values]] });
const search = calling('CatalogTool__search', { name: 'Guji' });
const price = { sku: GUJI.sku, price: 12 };
const setPrice = calling('CatalogTool__setPrice', price);
const period = { from: '2027-01-01', to: '2027-01-31' };
const namesOf = (request: any) => request.tools.map((tool: any) => tool.function.name);

test('a model gets the source and the functions of the open frames, and can bring in another', async () => {
  const { say, server } = await withModel([calling('open_frame', { name: 'OrdersTool' })], {
    context: { toolClass: 'CatalogTool', client: 'mobile', intent: 'Check the stock' },
  });
  await say('Where is my order?');
  const [first, second] = [server.sent(0), server.sent(1)];
  expect(namesOf(first)).toEqual([
    'CatalogTool__search',
    'CatalogTool__restock',
    'CatalogTool__setPrice',
    'open_frame',
  ]);
  expect(first.messages[0].content).toMatch(
    /Check the stock.*Never build one.*public class CatalogTool.*- OrdersTool: /s,
  );
  expect(first.messages[0].content).not.toMatch(/class OrdersTool|CouponCheck/);
  expect(namesOf(second)).toContain('OrdersTool__refund');
  expect(second.messages[0].content).toContain('public class OrdersTool');
});

test('a refusal is no evidence, however often it repeats the value', async () => {
  const invented = calling('CatalogTool__restock', { sku: 'ETH-1KG', bags: 1 });
  const { say, verdicts, simulation, server } = await withModel([invented, invented, invented], {
    maxSteps: 2,
  });
  await say('Restock');
  expect(server.sent(1).messages.at(-1).content).toContain('ETH-1KG');
  expect(verdicts()).toEqual(['rejected', 'rejected']);
  expect(simulation.progress.notice?.message).toMatch(/its 2 steps/);
});

test('the model never sees a reply with a wrong shape', async () => {
  const { say, server, timeline } = await withModel([search], {
    choices: { CatalogTool__search: { fault: 'wrong_shape' } },
  });
  await say('Guji');
  expect(timeline.trace.calls[0]!.reply).toBe('unexpected_shape');
  expect(server.sent(1).messages.at(-1).content).toBe(UNEXPECTED_SHAPE);
  expect(offersOf(timeline).filter(({ name }) => name)).toEqual([]);
});

test('a card holds back the model, and the calls that it made with it', async () => {
  const both = { calls: [...setPrice.calls!, ...search.calls!] };
  const { say, click, verdicts, server } = await withModel([search, both]);
  await say('Guji at 12');
  expect([verdicts(), server.requests.length]).toEqual([['accepted', 'unconfirmed'], 2]);
  await click('accept');
  expect([verdicts(), server.requests.length]).toEqual([['accepted', 'accepted', 'accepted'], 3]);
});

test.each([
  ['YES', ['accepted', 'unconfirmed', 'accepted']],
  ['No.', ['accepted', 'unconfirmed']],
  ['Yes, if it is 13', ['accepted', 'unconfirmed']],
])('a separate request reads a typed answer: %s', async (text, expected) => {
  const { say, verdicts, server } = await withModel([search, setPrice, { text }]);
  await say('Guji at 12');
  await say('Fine by me');
  expect(server.sent(2).tools).toBeUndefined();
  expect(server.sent(2).messages[1].content).toMatch(/live shop.*Fine by me/s);
  expect(verdicts()).toEqual(expected);
});

test('by hand, only a plain yes answers a card, and a later call closes it', async () => {
  const { say, call, verdicts, simulation } = byHand();
  await say(`${GUJI.sku} at 12`);
  await call('CatalogTool__setPrice', price);
  await say('Yes, please.');
  await call('CatalogTool__setPrice', price);
  await call('CatalogTool__openProduct', { sku: GUJI.sku });
  expect(verdicts()).toEqual(['unconfirmed', 'accepted', 'unconfirmed', 'accepted']);
  expect(() => simulation.answerCard(4, 'accept')).toThrow(/no longer/);
});

test('an onboarding flow opens its own gate', async () => {
  const label = calling('ShippingTool__buyLabel', { orderId: 1042, service: 'GROUND' });
  const { say, click, timeline, server } = await withModel([
    label,
    calling('open_frame', { name: 'ShippingProfile' }),
    calling('ShippingProfile__save', { originZip: '02139' }),
    calling('ShippingProfile__save', { termsAccepted: true }),
    label,
  ]);
  await say('Ship 1042 from 02139');
  await click('accept');
  expect(timeline.trace.calls.map(errorsOf)).toEqual([['gate_closed'], [], [], [], []]);
  expect(server.sent(-1).messages[0].content).toContain(
    '{"originZip":"02139","termsAccepted":true}',
  );
});

test('a model waits for a typed result', async () => {
  const { say, played, simulation, server } = await withModel([search], {
    choices: { CatalogTool__search: { source: 'typed' } },
  });
  await say('Guji');
  expect([simulation.progress.unanswered, server.requests.length]).toEqual([[1], 1]);
  await played(() => simulation.giveResult(1, { kind: 'error', text: 'Down.' }));
  expect(server.sent(1).messages.at(-1).content).toBe('Down.');
});

test('a model goes on while an async call is pending, and hears of its result later', async () => {
  const { say, played, simulation, server, timeline } = await withModel(
    [calling('ReportsTool__salesReport', period), { text: 'One moment.' }, { text: 'Seven.' }],
    { choices: { ReportsTool__salesReport: { source: 'typed' } } },
  );
  await say('January');
  await played(() => simulation.giveResult(1, { kind: 'json', text: '{"orders":7}' }));
  expect(timeline.events[1]).toMatchObject({ result: { delay: 1 } });
  expect(
    server
      .sent(2)
      .messages.slice(-3)
      .map(({ content }: any) => content),
  ).toEqual([
    expect.stringContaining('has started'),
    'One moment.',
    expect.stringContaining('{"orders":7}'),
  ]);
});

test('a delayed call can be stopped, and is then the user’s to answer', async () => {
  const { simulation } = byHand({ choices: { ReportsTool__salesReport: { delaySeconds: 300 } } });
  simulation.call({ name: 'ReportsTool__salesReport', arguments: JSON.stringify(period) });
  await vi.waitUntil(() => !simulation.progress.isBusy);
  expect(simulation.progress.pending).toEqual([0]);
  simulation.stop();
  await simulation.settled();
  expect(simulation.progress).toMatchObject({ pending: [], unanswered: [0] });
});

test('an input that is no object goes under `body` for the model alone', async () => {
  const contract = await javaContract(
    '@Confiqure.Tool class T { @PostMapping("/go") public void go(@RequestBody List<Integer> in) {} }',
  );
  const { say, timeline, server } = await withModel([calling('T__go', { body: [1, 2] })], {
    contract,
    context: { toolClass: 'T' },
  });
  await say('Go');
  expect(timeline.trace.calls[0]!.request?.body).toBe('[1,2]');
  expect(server.sent(1).messages[2].tool_calls[0].function.arguments).toBe('{"body":[1,2]}');
});

test('the mock that names most answers, and its checks are the host’s', async () => {
  const refused = {
    ...mock('OrdersTool__applyCoupon', { code: 'OLD' }, {}),
    checks: [{ path: '/code', ok: false }],
  };
  const { say, call, timeline } = byHand({
    mocks: [
      mock('CatalogTool__search', { name: 'GUJI' }, [GUJI]),
      mock('CatalogTool__search', {}, []),
      refused,
    ],
  });
  await say('Guji, Huila, OLD for 1042');
  await call('CatalogTool__search', { name: 'Guji' });
  await call('CatalogTool__search', { name: 'Huila' });
  await call('OrdersTool__applyCoupon', { orderId: 1042, code: 'OLD' });
  expect(timeline.events.slice(1).map((event: any) => event.result?.text)).toEqual([
    JSON.stringify([GUJI]),
    '[]',
    undefined,
  ]);
  expect(errorsOf(timeline.trace.calls[2]!)).toEqual(['host_refused /code']);
  expect(offersOf(timeline)).toContainEqual({ name: 'sku', value: GUJI.sku });
});

test('a call that no sample fits is left to the user', async () => {
  const contract = schemaContract({}, { type: 'string', pattern: '^\\d{30}$' });
  const { call, simulation } = byHand({ contract });
  await call('T__go', {});
  expect(simulation.progress).toMatchObject({ unanswered: [0], notice: { kind: 'advice' } });
});

test('a secret that a call brings to light is masked in what the model gets from then on', async () => {
  const contract = await operationOn('@Confiqure.Secret String token;');
  const { say, server } = await withModel([calling('T__go', { token: 'hunter2-hunter2' })], {
    contract,
  });
  await say('Use hunter2-hunter2');
  expect(server.requests[1]!.body).not.toContain('hunter2');
});

async function live(name: string, handler: Handler) {
  const server = await startHost(handler);
  const replies = new ReplyListener(await freePort());
  onTestFinished(() => server.close());
  onTestFinished(() => replies.close());
  const host = async () => ({
    url: server.url,
    headers: {},
    windowSeconds: 10,
    replies,
    endUser: 'sam',
  });
  const setup = { host, choices: { [name]: { source: 'live' as const } } };
  return { ...byHand(setup), setup, requests: server.requests };
}

test('a live call is checked before its card, and sent only after the click', async () => {
  const { say, call, click, requests } = await live('OrdersTool__refund', () => '{"ok":true}');
  const refunds = () => requests.filter(({ path }) => path === '/api/chat/orders/refund');
  await say('Refund 5 of 1042, torn bag');
  await call('OrdersTool__refund', { orderId: 1042, amount: 5, reason: 'DAMAGED' });
  expect(requests.map(({ path }) => path)).toEqual(['/api/chat/checks/refund']);
  await click('accept');
  expect(refunds()).toMatchObject([{ headers: { 'x-confiqure-end-user': 'sam' } }]);
});

test('a yes that a fork repeats never confirms a live call', async () => {
  const { say, call, timeline, requests, setup } = await live('CatalogTool__setPrice', () =>
    JSON.stringify(GUJI),
  );
  await say(`${GUJI.sku} at 12`);
  await call('CatalogTool__setPrice', price);
  await say('yes');
  expect(requests).toHaveLength(1);

  const fork = forkAt(timeline, 2, {});
  const other = byHand(setup);
  for (const event of fork.opening.events) other.timeline.append(event);
  await other.played(() => fork.playOn(other.simulation));
  expect(other.timeline.events.at(-1)).toMatchObject({ result: { kind: 'error' } });
  expect(requests).toHaveLength(1);
});

test('a live async result is evidence from its arrival', async () => {
  const { simulation, timeline, requests } = await live(
    'ReportsTool__salesReport',
    (_request, response) => response.writeHead(202).end(),
  );
  simulation.call({ name: 'ReportsTool__salesReport', arguments: JSON.stringify(period) });
  await vi.waitUntil(() => !simulation.progress.isBusy, 10_000);
  simulation.add({ kind: 'assistant', text: 'One moment.' });
  await postReply(requests[0]!, '{"result":{"orders":7}}');
  await simulation.settled();
  expect(timeline.events[0]).toMatchObject({ result: { text: '{"orders":7}', delay: 1 } });
});
