import { join } from 'node:path';
import { expect, test } from 'vitest';
import { testHost } from '../../app/host/support.ts';
import { toolclass } from '../../support/cli.ts';
import { tempFolder } from '../../support/folders.ts';
import type { Handler } from '../../support/host.ts';
import { SHOP } from '../../support/shop.ts';

const product = { sku: 'A-1', name: 'Guji', grams: 250, price: 16.5, bagsInStock: 3 };
const ask = { user: 'Add a bag of Guji, and make it 5 dollars' };
const search = { call: 'CatalogTool__search', arguments: { name: 'Guji' }, result: [product] };
const restock = { call: 'CatalogTool__restock', arguments: { sku: 'A-1', bags: 1 } };
const finding =
  (changes = {}): Handler =>
  ({ path }) =>
    JSON.stringify(path.endsWith('search') ? [{ ...product, ...changes }] : product);

async function replayAgainst(handler: Handler, events: object[], ...options: string[]) {
  const { host, requests } = await testHost(handler);
  const text = JSON.stringify({ scenario: 1, context: { endUser: 'sam' }, events });
  const file = join(tempFolder({ 'chat.json': text }), 'chat.json');
  const run = await toolclass(['replay', file, '--project', SHOP, '--host', host.url, ...options]);
  return { ...run, requests };
}

test('with no terminal and no --yes, it lists the calls and sends none', async () => {
  const { status, stdout, stderr, requests } = await replayAgainst(finding(), [ask, search]);
  expect({ status, stdout, requests }).toEqual({ status: 2, stdout: '', requests: [] });
  expect(stderr).toMatch(
    /CatalogTool__search {2}POST \/api\/chat\/catalog\/search[^]*End user: sam[^]*--yes/,
  );
});

test('it sends with the headers and end user given, and shows how a reply differs', async () => {
  const options = ['--yes', '--header', 'X-Key: hunter2!', '--end-user', 'tester'];
  const run = await replayAgainst(finding({ bagsInStock: 9 }), [ask, search, restock], ...options);
  const headers = { 'x-key': 'hunter2!', 'x-confiqure-end-user': 'tester' };
  expect(run).toMatchObject({ status: 0, requests: [{ headers }, { headers }] });
  expect(run.stdout).toContain('/0/bagsInStock: recorded 3, live 9');
  expect(run.stdout + run.stderr).not.toContain('hunter2');
});

test('a later call is grounded in the live reply, not the recorded one', async () => {
  const run = await replayAgainst(
    finding({ sku: 'B-7' }),
    [ask, search, restock],
    '--yes',
    '--format=json',
  );
  expect(JSON.parse(run.stdout).conversations[0].calls).toMatchObject([
    { verdict: 'accepted', live: { sent: true, differences: [{ path: '/0/sku', live: '"B-7"' }] } },
    { verdict: 'rejected', live: { sent: false } },
  ]);
  expect(run).toMatchObject({ status: 1, requests: { length: 1 } });
});

test('neither a recorded yes nor --yes answers a card', async () => {
  const price = { call: 'CatalogTool__setPrice', arguments: { sku: 'A-1', price: 5 } };
  const events = [ask, search, { ...price, answer: 'accept' }, price, { user: 'yes' }, price];
  const { stdout, stderr, requests } = await replayAgainst(finding(), events, '--yes');
  expect(requests.map(({ path }) => path)).toEqual(['/api/chat/catalog/search']);
  expect(stdout).toContain('3 unconfirmed');
  expect(stderr).toContain('only a yes on a terminal');
});

test.each([
  [undefined, 1],
  [{ verdict: 'accepted' }, 1],
  [{ reply: 'error' }, 0],
])('a failed live call that expects %j exits %i', async (expectation, status) => {
  const events = [ask, { ...search, expect: expectation }];
  const run = await replayAgainst(() => undefined, events, '--yes', '--window', '0.2');
  expect(run.status).toBe(status);
  expect(run.stdout).toContain('lengthen the window');
});

test('a secret with no value is named before anything is sent', async () => {
  const login = { accountNumber: 'Guji', apiKey: 'secret_ref:my-key' };
  const events = [ask, { call: 'OnboardingTool__connectCarrier', arguments: login }];
  const { stderr } = await replayAgainst(finding(), events);
  expect(stderr).toContain('TOOLCLASS_SECRET_MY_KEY');
});
