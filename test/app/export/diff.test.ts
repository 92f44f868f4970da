import { describe, expect, test } from 'vitest';
import type { Contract } from '../../../app/contract/contract.ts';
import { diffContracts } from '../../../app/export/diff/diff-contracts.ts';
import { loadProject } from '../../../app/project/load.ts';
import { contractOf, holding } from '../schema/support.ts';
import { act, javaContract } from './support.ts';

const brief = (before: Contract, after: Contract) =>
  diffContracts(before, after).map(({ impact, side, path }) =>
    [impact, side, path].filter(Boolean).join(' '),
  );
const ENUMS = 'enum Few { S, M } enum Many { S, M, L } enum Other { S, X }';
const both = (components: string) =>
  javaContract(act('In'), `record In(${components}) {} ${ENUMS}`);

describe('inputs and replies break in opposite directions', () => {
  test.each([
    ['int a', 'long a', '/a'],
    ['int a', 'double a', '/a'],
    ['int a', 'Integer a', '/a'],
    ['@NotNull String a', 'String a', '/a'],
    ['Few a', 'Many a', '/a'],
    ['Few a', 'String a', '/a'],
    ['LocalDate a', 'String a', '/a'],
    ['String a', 'Object a', '/a'],
    ['List<Few> a', 'List<Many> a', '/a/*'],
    ['Set<String> a', 'List<String> a', '/a'],
    ['Map<Few, String> a', 'Map<Many, String> a', '/a'],
  ])('from %s to %s', async (narrow, wide, path) => {
    const [narrower, wider] = await Promise.all([both(narrow), both(wide)]);
    expect(brief(narrower, wider)).toEqual([`safe input ${path}`, `breaking reply ${path}`]);
    expect(brief(wider, narrower)).toEqual([`breaking input ${path}`, `safe reply ${path}`]);
  });
});

test.each([
  ['', 'String a', ['safe input /a', 'safe reply /a']],
  ['', 'int a', ['breaking input /a', 'safe reply /a']],
  ['String a', '', ['breaking input /a', 'breaking reply /a']],
  ['String a', 'Integer a', ['breaking input /a', 'breaking reply /a']],
  ['long a', 'double a', ['breaking input /a', 'breaking reply /a']],
  [
    'Few a',
    'Other a',
    ['breaking input /a', 'safe input /a', 'safe reply /a', 'breaking reply /a'],
  ],
  ['String a', '@JsonAlias("a") String b', ['safe input /b', 'breaking reply /a', 'safe reply /b']],
  ['String a', '@JsonProperty("a") String renamed', []],
  ['int a', '@NotNull Integer a', []],
  ['Integer a', '@Max(5) Integer a', ['safe input /a', 'safe reply /a']],
  ['String a', '@Confiqure.Email String a', ['breaking input /a']],
  ['String a', '@Confiqure.SystemOnly String a', ['breaking input /a']],
  ['@Confiqure.Secret String a', 'String a', ['breaking input /a']],
  ['In next, int a', 'In next, long a', ['safe input /a', 'breaking reply /a']],
])('properties from (%s) to (%s)', async (before, after, changes) => {
  expect(brief(await both(before), await both(after))).toEqual(changes);
});

describe('operations', () => {
  const IN = 'record In(String a) {}';
  const gated = (requires: string) =>
    `${IN} @Confiqure.Setting ${requires && `@Confiqure.ToolGate(tool = "act", requires = "${requires}")`} class Shop { int tier; }`;

  test.each([
    [act(), '', 'breaking', 'The operation was removed.'],
    ['', act(), 'safe', 'The operation was added.'],
    [act(), `@Confiqure.Confirm ${act()}`, 'breaking', "Now waits for the user's yes."],
    [`@Confiqure.Confirm ${act()}`, act(), 'breaking', "Now runs without the user's yes."],
    [
      act(),
      act().replace('/act', '/do'),
      'breaking',
      'The route changed from POST /t/act to POST /t/do.',
    ],
    [
      act(),
      `@Confiqure.Async ${act()}`,
      'breaking',
      'The route changed from POST /t/act to POST /t/act (async).',
    ],
    [act(), `/** Acts. */ ${act()}`, 'safe', 'The description changed.'],
    [act(), act('In'), 'safe', 'Now replies with In.'],
    [act('In'), act(), 'breaking', 'No longer replies with In.'],
  ])('%#', async (before, after, impact, message) => {
    expect(
      diffContracts(await javaContract(before, IN), await javaContract(after, IN)),
    ).toMatchObject([{ subject: 'T__act', impact, message }]);
  });

  test.each([
    ['', 'tier > 1', ['breaking']],
    ['tier > 1', '', ['safe']],
    ['tier > 1', 'tier > 2', ['breaking', 'safe']],
    ['tier > 1', ' tier>1', []],
  ])('a gate from "%s" to "%s"', async (before, after, changes) => {
    expect(
      brief(await javaContract(act(), gated(before)), await javaContract(act(), gated(after))),
    ).toEqual(changes);
  });

  test('a grounding policy that tightens breaks', async () => {
    const [strict, loose] = await Promise.all([javaContract(act(), IN), javaContract(act(), IN)]);
    loose.toolClasses[0]!.operations[0]!.propertyPolicies = { '/a': 'ids' };
    expect([brief(strict, loose), brief(loose, strict)]).toEqual([['safe'], ['breaking']]);
  });
});

test('an object is known by its address', async () => {
  const object = (name: string, end: string) =>
    javaContract('', `@Confiqure.Setting(end = "${end}") class ${name} { String motto; }`);
  expect(brief(await object('Shop', '/a'), await object('Store', '/a'))).toEqual(['safe']);
  expect(brief(await object('Shop', '/a'), await object('Shop', '/b'))).toEqual(['breaking']);
});

describe('JSON Schema', () => {
  const tagged = (kind: string) => ({ properties: { kind: { const: kind } }, required: ['kind'] });
  test.each([
    [
      { type: 'integer', maximum: 5 },
      { type: 'integer', maximum: 9 },
    ],
    [
      { type: 'number', exclusiveMinimum: 0 },
      { type: 'number', minimum: 0 },
    ],
    [
      { type: 'integer', multipleOf: 4 },
      { type: 'integer', multipleOf: 2 },
    ],
    [{ type: 'string', minLength: 2 }, { type: 'string' }],
    [{ type: 'string' }, { type: ['string', 'null'] }],
    [
      { type: 'string', maxLength: 3 },
      { anyOf: [{ type: 'boolean' }, { type: 'string', maxLength: 3 }] },
    ],
    [{ oneOf: [tagged('a'), tagged('b')] }, { oneOf: [tagged('c'), tagged('b'), tagged('a')] }],
    [{ properties: {}, additionalProperties: false }, { properties: {} }],
  ])('%j is narrower than %j', (narrow, wide) => {
    const [narrower, wider] = [contractOf(holding(narrow)), contractOf(holding(wide))];
    expect([brief(narrower, wider), brief(wider, narrower)]).toEqual([
      ['safe input /value'],
      ['breaking input /value'],
    ]);
  });
});

test('a project is no different from itself', async () => {
  const [before, after] = await Promise.all([
    loadProject({ folder: 'examples/shop' }),
    loadProject({ folder: 'examples/shop' }),
  ]);
  expect(before.contract.toolClasses).not.toEqual([]);
  expect(diffContracts(before.contract, after.contract)).toEqual([]);
});
