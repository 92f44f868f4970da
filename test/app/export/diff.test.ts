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
    ['UUID a', 'String a', '/a'],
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

const said = (before: Contract, after: Contract) =>
  diffContracts(before, after).map(({ impact, side, message }) => `${impact} ${side}: ${message}`);
const consent = (text: string) => `@Confiqure.Consent(id = "tos", text = "${text}") Boolean a`;
const timed = (pattern: string) => `@JsonFormat(pattern = "${pattern}") LocalDate a`;

test.each([
  [consent('Yes'), consent('Yes, to all'), ['breaking input: Needs a new consent.']],
  ['Boolean a', consent('Yes'), ['breaking input: Needs a new consent.']],
  ['', consent('Yes'), ['breaking input: Needs a new consent.']],
  [consent('Yes'), '', ['breaking input: No longer needs consent.']],
  [consent('Yes'), consent('Yes'), []],
  [
    'Long a',
    '@Confiqure.SystemOnly Long a',
    ['breaking input: Now SystemOnly, so the model may not set it.'],
  ],
  [
    timed('dd/MM/yyyy'),
    timed('MM/dd/yyyy'),
    ['breaking input: The type changed from the format dd/MM/yyyy to the format MM/dd/yyyy.'],
  ],
  [
    timed('dd/MM/yyyy'),
    'LocalDate a',
    ['breaking input: The type changed from the format dd/MM/yyyy to date.'],
  ],
  [
    'Money a',
    'Price a',
    [
      'breaking input: The type changed from Money to Price, and an unchecked type cannot be compared.',
    ],
  ],
  [
    'Long a',
    'Money a',
    [
      'breaking input: The type changed from Long to Money, and an unchecked type cannot be compared.',
    ],
  ],
  ['Money a', 'Money a', []],
])('an input from (%s) to (%s)', async (before, after, changes) => {
  const taking = (components: string) => javaContract(act(), `record In(${components}) {}`);
  expect(said(await taking(before), await taking(after))).toEqual(changes);
});

test.each([
  ['Few a', 'String a'],
  ['LocalDate a', 'String a'],
  ['Map<Few, Long> a', 'Map<String, Long> a'],
])('from %s to %s breaks an input only where grounding is strict', async (before, after) => {
  const [exempt, strict, loose] = await Promise.all([both(before), both(after), both(after)]);
  loose.toolClasses[0]!.operations[0]!.propertyPolicies = { '/a': 'report' };
  expect(brief(exempt, strict)).toEqual([
    'breaking input /a',
    'safe input /a',
    'breaking reply /a',
  ]);
  expect(brief(exempt, loose)).toEqual(['safe', 'safe input /a', 'breaking reply /a']);
});

test("an enum's alias concerns only the input", async () => {
  const sized = (alias: string) =>
    javaContract(act('In'), `record In(Size a) {} enum Size { ${alias} S }`);
  expect(brief(await sized('@JsonAlias("small")'), await sized(''))).toEqual(['breaking input /a']);
});

test('the model never sends the "confirmed" of a Confirm operation', async () => {
  const taking = (components: string) =>
    javaContract(`@Confiqure.Confirm ${act()}`, `record In(${components}) {}`);
  expect(brief(await taking('Long a'), await taking('Long a, boolean confirmed'))).toEqual([]);
});

test("an object's description and its gate on deletion are compared", async () => {
  const shop = (head: string) =>
    javaContract('', `${head} @Confiqure.List class Shop { Long tier; }`);
  const gated = '/** A shop. */ @Confiqure.ToolGate(tool = "nf_delete", requires = "tier > 1")';
  expect(diffContracts(await shop(''), await shop(gated))).toMatchObject([
    { impact: 'breaking', message: 'Now checked by the gate tier > 1 on nf_delete.' },
    { impact: 'safe', message: 'The description changed.' },
  ]);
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
