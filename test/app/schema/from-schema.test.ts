import { describe, expect, test } from 'vitest';
import { readToolList } from '../../../app/schema/tool-list.ts';
import { contractOf, holding, judge } from './support.ts';

const string = { type: 'string' };
const integer = { type: 'integer' };
const tagged = (kind: string, name: string) => ({
  type: 'object',
  properties: { kind: { const: kind }, [name]: integer },
  required: ['kind', name],
});

type Case = [
  name: string,
  schema: unknown,
  accepted: unknown[],
  refused: [value: unknown, error: string][],
];

const CASES: Case[] = [
  ['a type list', { type: ['integer', 'null'] }, [1, null], [['x', 'wrong_type /value']]],
  [
    'nullable',
    { type: 'string', enum: ['a'], nullable: true },
    ['a', null],
    [['b', 'wrong_type /value']],
  ],
  [
    'null beside an enum',
    { type: ['string', 'null'], enum: ['a'] },
    ['a', null],
    [['b', 'wrong_type /value']],
  ],
  ['const', { const: 3 }, [3], [[4, 'wrong_type /value']]],
  ['an enum of lists', { enum: [[1], [2]] }, [[1]], [[[3], 'invalid_value /value']]],
  [
    'titled constants',
    {
      oneOf: [
        { const: 'a', title: 'A' },
        { const: 'b', title: 'B' },
      ],
    },
    ['b'],
    [['c', 'wrong_type /value']],
  ],
  [
    "Gemini's quoted numbers",
    { type: 'INTEGER', enum: ['101'] },
    [101],
    [[102, 'wrong_type /value']],
  ],
  [
    "Python's names",
    { type: 'list', items: { type: 'float' } },
    [[1.5]],
    [[['x'], 'wrong_type /value/0']],
  ],
  [
    'anyOf',
    { anyOf: [integer, { type: 'array', items: string }] },
    [1, ['a']],
    [[true, 'wrong_type /value']],
  ],
  [
    'a tagged oneOf',
    { oneOf: [tagged('dog', 'barks'), tagged('cat', 'lives')] },
    [{ kind: 'cat', lives: 9 }],
    [[{ kind: 'cat' }, 'missing_argument /value/lives']],
  ],
  [
    'a oneOf that repeats a constant',
    { oneOf: [{ const: 'a' }, { enum: ['a', 'b'] }, { const: 'c' }] },
    ['b', 'c'],
    [
      ['a', 'invalid_value /value'],
      ['d', 'wrong_type /value'],
    ],
  ],
  [
    'an anyOf that repeats a constant',
    { anyOf: [{ const: 'a' }, { const: 'a' }] },
    ['a'],
    [['b', 'wrong_type /value']],
  ],
  [
    'a oneOf that overlaps',
    {
      oneOf: [
        { type: 'integer', maximum: 5 },
        { type: 'integer', minimum: 3 },
      ],
    },
    [1, 9],
    [[4, 'invalid_value /value']],
  ],
  [
    'one of two properties',
    { properties: { a: string, b: string }, anyOf: [{ required: ['a'] }, { required: ['b'] }] },
    [{ b: 'x' }],
    [[{}, 'invalid_value /value']],
  ],
  [
    'allOf',
    {
      allOf: [
        { properties: { a: { type: 'number' } } },
        { properties: { a: { type: 'integer', minimum: 1 } }, required: ['a'] },
      ],
    },
    [{ a: 1 }],
    [
      [{ a: 0 }, 'invalid_value /value/a'],
      [{ a: 1.5 }, 'wrong_type /value/a'],
      [{}, 'missing_argument /value/a'],
    ],
  ],
  [
    'a tuple',
    { type: 'array', prefixItems: [string, integer], items: false },
    [['a', 1]],
    [
      [['a', 'b'], 'wrong_type /value/1'],
      [['a', 1, 2], 'invalid_value /value/2'],
    ],
  ],
  [
    "draft 7's tuple",
    { type: 'array', items: [string], additionalItems: integer },
    [['a', 1]],
    [[['a', 'b'], 'wrong_type /value/1']],
  ],
  [
    "draft 4's bounds",
    { type: 'number', minimum: 0, exclusiveMinimum: true },
    [0.1],
    [[0, 'invalid_value /value']],
  ],
  [
    "draft 3's required",
    { type: 'object', properties: { a: { type: 'string', required: true } } },
    [{ a: 'x' }],
    [[{}, 'missing_argument /value/a']],
  ],
  [
    'dependencies',
    { type: 'object', dependencies: { a: ['b'] } },
    [{}, { a: 1, b: 1 }],
    [[{ a: 1 }, 'invalid_value /value']],
  ],
  [
    'a date',
    { type: 'string', format: 'date' },
    ['2027-03-01'],
    [['2027-02-30', 'wrong_type /value']],
  ],
  ['a time', { type: 'string', format: 'time' }, ['09:30:00Z'], [['09:30', 'wrong_type /value']]],
  [
    'a duration',
    { type: 'string', format: 'duration' },
    ['P1DT2H'],
    [['2 hours', 'wrong_type /value']],
  ],
  [
    'an email address',
    { type: 'string', format: 'email' },
    ['a@b.example'],
    [['a', 'invalid_value /value']],
  ],
  ['an unknown format', { type: 'string', format: 'colour' }, ['red'], []],
  ['an open object', { type: 'object', properties: { a: string } }, [{ b: [1] }], []],
  [
    'a closed object',
    { type: 'object', properties: { a: string }, additionalProperties: false },
    [{}],
    [[{ b: 1 }, 'unknown_argument /value/b']],
  ],
  [
    'unevaluatedProperties',
    {
      allOf: [{ properties: { a: string } }],
      properties: { b: string },
      unevaluatedProperties: false,
    },
    [{ a: 'x', b: 'y' }],
    [[{ c: 1 }, 'unknown_argument /value/c']],
  ],
  [
    'a map',
    { type: 'object', additionalProperties: integer },
    [{ a: 1 }],
    [[{ a: 'x' }, 'wrong_type /value/a']],
  ],
  [
    'patternProperties',
    { type: 'object', patternProperties: { '^x\\_': integer }, additionalProperties: false },
    [{ x_a: 1 }],
    [[{ y: 1 }, 'invalid_value /value/y']],
  ],
  [
    'sizes and patterns',
    { type: 'string', minLength: 2, pattern: '^a' },
    ['ab'],
    [
      ['a', 'invalid_value /value'],
      ['bb', 'invalid_value /value'],
    ],
  ],
  ['a bound with no type', { minimum: 3 }, [3, 'x'], [[2, 'invalid_value /value']]],
  [
    'a condition',
    { type: 'object', if: { required: ['a'] }, else: { required: ['b'] } },
    [{ a: 1 }],
    [[{}, 'invalid_value /value']],
  ],
  ['true', true, [1, null, {}], []],
  ['false', false, [], [[1, 'invalid_value /value']]],
];

test.each(CASES)('%s', (_, schema, accepted, refused) => {
  const contract = contractOf(holding(schema));
  for (const value of accepted)
    expect(judge(contract, { value }).body).toBe(JSON.stringify({ value }));
  for (const [value, error] of refused) expect(judge(contract, { value }).errors).toEqual([error]);
});

test('a bound keeps every digit', () => {
  const contract = readToolList(
    '[{"name":"a","parameters":{"properties":{"n":{"type":"integer","maximum":9007199254740993}}}}]',
    't',
  );
  expect(judge(contract, '{"n":9007199254740993}').errors).toEqual([]);
  expect(judge(contract, '{"n":9007199254740994}').errors).toEqual(['invalid_value /n']);
});

describe('references', () => {
  const date = { type: 'string', format: 'date' };

  test.each([
    ['another property', { $ref: '#/properties/start' }, { properties: { start: date } }],
    ['definitions', { $ref: '#/definitions/a~1b%20c' }, { definitions: { 'a/b c': date } }],
    [
      'a member that is no keyword',
      { $ref: '#/components/schemas/Day' },
      { components: { schemas: { Day: { ...date, type: 'STRING' } } } },
    ],
    [
      'an element of an old tuple',
      { $ref: '#/definitions/pair/items/0' },
      { definitions: { pair: { items: [date] } } },
    ],
    ['an anchor', { $ref: '#day' }, { $defs: { d: { $anchor: 'day', ...date } } }],
    [
      'an id',
      { $ref: 'day.json' },
      { $id: 'https://example.com/a.json', $defs: { d: { $id: 'day.json', ...date } } },
    ],
    [
      'a lone allOf',
      { allOf: [{ $ref: '#/$defs/d' }], description: 'When.' },
      { $defs: { d: date } },
    ],
  ])('to %s', (_, reference, rest: any) => {
    const contract = contractOf({ ...rest, properties: { ...rest.properties, end: reference } });
    expect(judge(contract, { end: '2027-03-01' }).body).toBe('{"end":"2027-03-01"}');
    expect(judge(contract, { end: 'soon' }).errors).toEqual(['wrong_type /end']);
  });

  test('recursion checks every level', () => {
    const contract = contractOf({
      properties: { size: integer, parts: { items: { $ref: '#' } } },
      additionalProperties: false,
    });
    expect(judge(contract, { parts: [{ parts: [{ size: 'big' }] }] }).errors).toEqual([
      'wrong_type /parts/0/parts/0/size',
    ]);
  });

  test('recursion through allOf and a choice ends', () => {
    const $defs = {
      base: { properties: { id: integer } },
      node: {
        allOf: [{ $ref: '#/$defs/base' }],
        properties: { next: { anyOf: [{ $ref: '#/$defs/node' }, { type: 'null' }] } },
      },
    };
    expect(
      judge(contractOf({ $ref: '#/$defs/node', $defs }), { next: { next: { id: 'x' } } }).errors,
    ).toEqual(['wrong_type /next/next/id']);
  });

  test('keywords beside a reference hold only there', () => {
    const contract = contractOf({
      properties: { a: { $ref: '#/$defs/n', maximum: 1 }, b: { $ref: '#/$defs/n' } },
      $defs: { n: integer },
    });
    expect(judge(contract, { a: 2, b: 2 }).errors).toEqual(['invalid_value /a']);
  });

  test('keywords that Ajv checks can refer to the rest', () => {
    const contract = contractOf(
      holding(
        { type: 'integer', not: { $ref: '#/$defs/unlucky' } },
        { $defs: { unlucky: { const: 13 } } },
      ),
    );
    expect([12, 13].map((value) => judge(contract, { value }).errors)).toEqual([
      [],
      ['invalid_value /value'],
    ]);
  });

  test.each(['#/$defs/Gone', 'https://example.com/far.json'])(
    '%s leads nowhere, so its value goes unchecked',
    ($ref) => {
      expect(judge(contractOf(holding({ $ref })), { value: 1 }).findings).toMatchObject([
        { severity: 'warning', code: 'unchecked' },
      ]);
    },
  );
});

describe('a dynamic reference', () => {
  const tree = (next: object) => ({ type: 'object', properties: { size: integer, next } });
  const extended = (anchor: object, next: object) => ({
    ...anchor,
    $ref: 'tree',
    required: ['size'],
    $defs: { tree: { $id: 'tree', ...anchor, ...tree(next) } },
  });

  test.each([
    ['to its only anchor', { $dynamicAnchor: 'node', ...tree({ $dynamicRef: '#node' }) }, []],
    ['by pointer', tree({ $dynamicRef: '#' }), []],
    [
      'beside a $ref',
      {
        ...tree({ $dynamicRef: '#', $ref: '#/$defs/sized' }),
        $defs: { sized: { required: ['size'] } },
      },
      ['missing_argument /next/size'],
    ],
    [
      'to the outermost anchor',
      extended({ $dynamicAnchor: 'node' }, { $dynamicRef: '#node' }),
      ['missing_argument /next/size'],
    ],
    [
      'of draft 2019-09',
      extended({ $recursiveAnchor: true }, { $recursiveRef: '#' }),
      ['missing_argument /next/size'],
    ],
    ['with no dynamic anchor', extended({}, { $recursiveRef: '#' }), []],
  ])('is followed %s', (_name, schema, errorsWithNoSize) => {
    const contract = contractOf(schema);
    expect(judge(contract, { size: 1, next: { size: 'x' } }).errors).toEqual([
      'wrong_type /next/size',
    ]);
    expect(judge(contract, { size: 1, next: {} }).errors).toEqual(errorsWithNoSize);
  });

  test('is unchecked where its target depends on the way to it', () => {
    const $defs = {
      tree: { $id: 'tree', $dynamicAnchor: 'node', ...tree({ $dynamicRef: '#node' }) },
      sized: { $id: 'sized', $dynamicAnchor: 'node', $ref: 'tree', required: ['size'] },
    };
    const contract = contractOf(holding({ $ref: 'sized' }, { $defs }));
    expect(judge(contract, { value: { size: 1, next: {} } }).findings).toMatchObject([
      { severity: 'warning', code: 'unchecked', path: '/value/next' },
    ]);
  });
});
