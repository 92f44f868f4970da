import { expect, test } from 'vitest';
import { emptyContract } from '../../../app/contract/contract.ts';
import { impactOf, reachOf } from '../../../app/engine/impact.ts';
import { call, chat, CLEAN, contractOf, SHOP, user } from '../store/shop.ts';

const contract = await contractOf();

function profile(requires: string, type = 'boolean') {
  const source = `import ai.confiqure.Confiqure;
    @Confiqure.Setting(end = "/profile")
    @Confiqure.ToolGate(tool = "setStock", requires = "${requires}")
    public class Profile { public ${type} verified; }`;
  return contractOf(SHOP, { 'src/main/java/Profile.java': source });
}

test.each([
  ['a moved line', 'public class', '\n\npublic class', []],
  ['a comment', '@PostMapping("/find")', '/** Finds. */ @PostMapping("/find")', []],
  [
    'a type that two operations reach',
    'int quantity',
    'long quantity',
    ['Shop__setStock', 'Shop__setMany'],
  ],
  [
    'a type in a reply',
    'Listing(@NotNull String sku',
    'Listing(@NotNull String code',
    ['Shop__find'],
  ],
  ['a renamed operation', 'void logIn', 'void signIn', ['Shop__logIn', 'Shop__signIn']],
  ['a card', 'public void setStock', '@Confiqure.Confirm public void setStock', ['Shop__setStock']],
])('%s reaches only the functions that depend on it', async (_name, from, to, expected) => {
  const { functions } = reachOf(contract, await contractOf(SHOP.replace(from, to)));
  expect(functions).toEqual(new Set(expected));
});

test('a gate, and the object that it reads, reach the gated function', async () => {
  const gated = await profile('verified');
  for (const other of [contract, await profile('!verified'), await profile('verified', 'String')]) {
    expect(reachOf(other, gated).functions).toContain('Shop__setStock');
  }
});

test('a new secret reaches every call, since it is masked wherever it stands', async () => {
  const edited = await contractOf(SHOP.replace('Query(String', 'Query(@Confiqure.Secret String'));
  expect(reachOf(contract, edited).functions).toBe('all');
});

test("a contract's first function reaches every call", () => {
  const stray = chat('stray', user('Hello'), call('other', {}));
  expect(impactOf(emptyContract(), contract)(stray)).toMatchObject([{ effect: 'breaks' }]);
});

test('a renamed property breaks its calls, and undoing that mends them', async () => {
  const renamed = await contractOf(SHOP.replace('int quantity', 'int amount'));
  const changes = impactOf(contract, renamed)(CLEAN);
  expect(changes).toMatchObject([
    {
      event: 2,
      effect: 'breaks',
      before: { verdict: 'accepted', body: '{"sku":"MUG-BLU-12","quantity":40}', errors: [] },
      after: { verdict: 'rejected', body: null },
    },
  ]);
  expect(changes[0]?.after.errors.map(({ code }) => code).toSorted()).toEqual([
    'missing_argument',
    'unknown_argument',
  ]);
  expect(impactOf(renamed, contract)(CLEAN)).toMatchObject([{ effect: 'mends' }]);
});

test('a changed body alone is a change', async () => {
  const edited = await contractOf(SHOP.replace('int quantity', 'String quantity'));
  expect(impactOf(contract, edited)(CLEAN)).toMatchObject([
    { effect: 'alters', after: { body: '{"sku":"MUG-BLU-12","quantity":"40"}' } },
  ]);
});

test('a changed return type breaks a later call that relied on the reply', async () => {
  const edited = await contractOf(
    SHOP.replace('Listing(@NotNull String sku', 'Listing(@NotNull String code'),
  );
  expect(impactOf(contract, edited)(CLEAN)).toMatchObject([
    {
      function: 'Shop__find',
      effect: 'breaks',
      after: { verdict: 'accepted', reply: 'unexpected_shape' },
    },
    { function: 'Shop__setStock', effect: 'breaks', after: { errors: [{ code: 'ungrounded' }] } },
  ]);
});
