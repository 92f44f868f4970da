import { describe, expect, test } from 'vitest';
import type { Contract } from '../../../app/contract/contract.ts';
import {
  errorsOf,
  go,
  lastCall,
  operationOn,
  schemaContract,
  user,
  warningsOf,
} from './support.ts';

const judge = (contract: Contract, args: unknown) =>
  lastCall(contract, [go(args)], { grounding: 'report' });
const TYPES = 'enum Size { SMALL, LARGE, Large, @JsonAlias("xl") HUGE } record Point(int x) {}';

async function judgeValue(type: string, sent: string) {
  return judge(await operationOn(`${type} v;`, { types: TYPES }), `{"v":${sent}}`);
}

describe('a Java value', () => {
  test.each([
    ['long', '9007199254740993'],
    ['BigDecimal', '19.90'],
    ['BigInteger', '123456789012345678901234567890'],
    ['byte', '-128'],
    ['String', '"02139"'],
    ['String', '"[1]"'],
    ['LocalDate', '"2028-02-29"'],
    ['LocalTime', '"09:30"'],
    ['Instant', '"2027-03-01T09:00:00.5+01:00"'],
    ['Duration', '"PT1H30M"'],
    ['Duration', '"PT2562047788015215H30M7S"'],
    ['Period', '"P2147483647D"'],
    ['ZonedDateTime', '"2027-03-01T09:00+01:00[Europe/Paris]"'],
    ['UUID', '"3F2B8C1E-7a4d-4e0b-9c55-0d1e2f3a4b5c"'],
    ['Map<Long, Size>', '{"7":"SMALL"}'],
    ['Object', '{"a":[1.0,null]}'],
  ])('%s keeps %s as it is', async (type, sent) => {
    const call = await judgeValue(type, sent);
    expect(call.request?.body).toBe(`{"v":${sent}}`);
    expect(warningsOf(call)).not.toContain('converted /v');
  });

  test.each([
    ['int', '"12"', '12'],
    ['int', '12.0', '12'],
    ['int', '1e2', '100'],
    ['BigDecimal', '"0.10"', '0.10'],
    ['boolean', '"False"', 'false'],
    ['String', '19.90', '"19.90"'],
    ['Size', '"small"', '"SMALL"'],
    ['Size', '"xl"', '"HUGE"'],
    ['List<Point>', '"[{\\"x\\":1}]"', '[{"x":1}]'],
  ])('%s converts %s to %s, and says so', async (type, sent, canonical) => {
    const call = await judgeValue(type, sent);
    expect(call.request?.body).toBe(`{"v":${canonical}}`);
    expect(warningsOf(call)).toContain('converted /v');
  });

  test.each([
    ...['12.5', '"1,200"', '""', '" 1"', '"007"', 'true', '2147483648', '1e999999999'].map(
      (sent) => ['int', sent],
    ),
    ...['"$19.90"', '"NaN"', '1e400', '1e-400'].map((sent) => ['double', sent]),
    ['long', '9223372036854775808'],
    ['float', '1e39'],
    ['boolean', '"yes"'],
    ['boolean', '1'],
    ['String', 'true'],
    ['String', '["a"]'],
    ['Size', '"large"'],
    ['Size', '0'],
    ['LocalDate', '"2027-02-29"'],
    ['LocalDate', '20270301'],
    ['LocalDateTime', '"2027-03-01T09:00:00Z"'],
    ['Instant', '"2027-03-01T09:00:00"'],
    ['Duration', '"P"'],
    ['Duration', '"PT99999999999999999999H"'],
    ['Duration', '"PT2562047788015215H30M8S"'],
    ['Period', '"P99999999999D"'],
    ['Period', '"P306783378W2D"'],
    ['ZonedDateTime', '"2027-03-01T09:00Z[Mars/Base]"'],
    ['ZonedDateTime', '"2027-03-01T09:00Z[Europe/PARIS]"'],
    ['UUID', '"3f2b8c1e7a4d4e0b9c550d1e2f3a4b5c"'],
    ['char', '"ab"'],
    ['List<String>', '"a"'],
    ['Point', '[1]'],
  ])('%s refuses %s', async (type, sent) => {
    const call = await judgeValue(type, sent);
    expect(errorsOf(call)).toEqual(['wrong_type /v']);
    expect(call.request).toBeNull();
  });

  test.each(['BigInteger', 'BigDecimal'])(
    'a %s may have 1,000 digits and no more',
    async (type) => {
      const digits = '7'.repeat(1000);
      expect((await judgeValue(type, digits)).request?.body).toBe(`{"v":${digits}}`);
      expect((await judgeValue(type, `${digits}7`)).findings).toMatchObject([
        { code: 'wrong_type', message: expect.stringContaining('at most 1000 digits') },
      ]);
    },
  );

  test('a null element is refused, since a primitive would read it as 0', async () => {
    expect(errorsOf(await judgeValue('int[]', '[1,null]'))).toEqual(['wrong_type /v/1']);
  });

  test('two keys that convert to one are refused rather than merged', async () => {
    const call = await judgeValue('Map<Size, Integer>', '{"SMALL":1,"small":2}');
    expect(errorsOf(call)).toEqual(['wrong_type /v/small']);
  });
});

describe('a Java object', async () => {
  const contract = await operationOn(`
    @NotNull String sku; int quantity; @JsonAlias("memo") String note; @Max(50) Integer limit;
    @Confiqure.SystemOnly int score; Missing extra;`);

  test('is sent in declaration order, without nulls', () => {
    const call = judge(contract, { memo: 'n', limit: null, quantity: 4, sku: 'A' });
    expect(call.request?.body).toBe('{"sku":"A","quantity":4,"note":"n"}');
  });

  test('has every fault reported, with the nearest name', () => {
    const call = judge(contract, '{"sku":null,"qty":3,"score":1,"__proto__":{}}');
    expect(errorsOf(call)).toEqual([
      'missing_argument /sku',
      'missing_argument /quantity',
      'system_only /score',
      'unknown_argument /qty',
      'unknown_argument /__proto__',
    ]);
    expect(call.findings.find(({ path }) => path === '/qty')?.suggestion).toBe('quantity');
  });

  test('only warns of a broken bound and of an unresolved type', () => {
    const call = judge(contract, { sku: '', quantity: 1, limit: 51, extra: [1] });
    expect(call.verdict).toBe('accepted');
    expect(warningsOf(call)).toEqual(['unenforced_constraint /limit', 'unchecked /extra']);
  });

  test.each([
    '{"sku":"mu',
    '{}{}',
    '{"sku":"A","sku":"B"}',
    `{"extra":${'['.repeat(200)}${']'.repeat(200)}}`,
  ])('is bad JSON as %s', (text) => expect(errorsOf(judge(contract, text))).toEqual(['bad_json']));

  test('reads empty arguments as an empty object', async () => {
    expect(judge(await operationOn(''), ' ').request?.body).toBe('{}');
    expect(errorsOf(judge(contract, ''))).toEqual([
      'missing_argument /sku',
      'missing_argument /quantity',
    ]);
  });
});

describe('a tagged union', async () => {
  const contract = await operationOn('Pay v;', {
    types: `@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "kind")
      @JsonSubTypes({@JsonSubTypes.Type(value = Card.class, name = "card"), @JsonSubTypes.Type(value = Cash.class, name = "cash")})
      interface Pay {}
      record Card(int last4) implements Pay {} record Cash() implements Pay {}`,
  });

  test.each([
    [{ kind: 'card', last4: '1234' }, []],
    [{ kind: 'card' }, ['missing_argument /v/last4']],
    [{ kind: 'cheque' }, ['wrong_type /v/kind']],
    [{ last4: 1 }, ['missing_argument /v/kind']],
  ])('%j', (v, errors) => expect(errorsOf(judge(contract, { v }))).toEqual(errors));
});

describe('a JSON Schema value', () => {
  const judgeBy = (v: object, sent: unknown) =>
    judge(schemaContract({ type: 'object', properties: { v }, required: ['v'] }), { v: sent });

  test.each([
    [{ type: 'integer', minimum: 1 }, 1, 0],
    [{ type: 'number', exclusiveMaximum: 1 }, 0.99, 1],
    [{ type: 'number', multipleOf: 0.01 }, 19.99, 19.999],
    [{ type: 'string', maxLength: 1 }, '😀', 'ab'],
    [{ type: 'string', pattern: '^\\d\\-\\d$' }, '1-2', '12'],
    [
      { type: 'array', uniqueItems: true },
      [{ a: 1 }, { a: 2 }],
      [
        { a: 1, b: 2 },
        { b: 2, a: 1 },
      ],
    ],
    [{ type: 'integer', not: { const: 3 } }, 2, 3],
  ])('meets or breaks %j', (schema, good, bad) => {
    expect(errorsOf(judgeBy(schema, good))).toEqual([]);
    expect(errorsOf(judgeBy(schema, bad))).toEqual(['invalid_value /v']);
  });

  test('is null only where the schema lists null', () => {
    expect(judgeBy({ type: ['string', 'null'] }, null).request?.body).toBe('{"v":null}');
    expect(errorsOf(judgeBy({ type: 'string' }, null))).toEqual(['missing_argument /v']);
  });

  test('takes the option that needs no conversion', () => {
    expect(judgeBy({ anyOf: [{ type: 'integer' }, { type: 'string' }] }, '12').request?.body).toBe(
      '{"v":"12"}',
    );
  });

  test('may have undeclared properties unless the object is closed', () => {
    const open = { type: 'object', properties: { a: { type: 'integer' } } };
    expect(judgeBy(open, { b: 1, a: 2 }).request?.body).toBe('{"v":{"a":2,"b":1}}');
    expect(errorsOf(judgeBy({ ...open, additionalProperties: false }, { b: 1 }))).toEqual([
      'unknown_argument /v/b',
    ]);
  });

  test('finds the fault deep inside a recursive union', () => {
    const node = (name: string) => ({
      type: 'object',
      properties: { next: { $ref: '#/$defs/node' }, [name]: { type: 'integer' } },
    });
    const contract = schemaContract({
      type: 'object',
      properties: { next: { $ref: '#/$defs/node' } },
      $defs: { node: { anyOf: [node('a'), node('b')] } },
    });
    const call = judge(contract, `${'{"next":'.repeat(60)}true${'}'.repeat(60)}`);
    expect(errorsOf(call)).toEqual([`wrong_type ${'/next'.repeat(60)}`]);
  });
});

describe('a validator', () => {
  test.each([
    ['Email', 'kim@shop.example', 'kim@shop'],
    ['NAPhoneNumber', '+1 (415) 555-0134', '2 415 555 0134'],
    ['UKPhoneNumber', '020 7946 0958', '+33 1 23 45 67 89'],
    ['WorldPhoneNumber', '+81 90-1234-5678', '123456'],
    ['USZipCode', '02139-4307', '2139'],
    ['Verify(Confiqure.ValidatorKind.PRODUCT_CODE)', '4006381333931', '4006381333932'],
    ['Verify(Confiqure.ValidatorKind.PRODUCT_CODE)', '0-8044-2957-X', '0-8044-2957-1'],
    ['Verify(Confiqure.ValidatorKind.PRODUCT_CODE)', 'B0C1D2E3F4', 'B1C1D2E3F4'],
  ])('%s takes %s and refuses %s', async (annotation, good, bad) => {
    const contract = await operationOn(`@Confiqure.${annotation} String v;`);
    expect(errorsOf(judge(contract, { v: good }))).toEqual([]);
    // Under the strict policy too, a refused value is not also reported as ungrounded.
    expect(errorsOf(lastCall(contract, [go({ v: bad })]))).toEqual(['invalid_value /v']);
  });

  test('checks the parts of an address, and says that it is not corrected', async () => {
    const contract = await operationOn(
      '@Confiqure.Verify(Confiqure.ValidatorKind.ADDRESS) Address v;',
      {
        types: 'record Address(String line1, String city) {}',
      },
    );
    expect(errorsOf(judge(contract, { v: { city: 'Leeds' } }))).toEqual(['invalid_value /v']);
    expect(warningsOf(judge(contract, { v: { line1: '1 Quay', city: 'Leeds' } }))).toContain(
      'unchecked /v',
    );
  });
});

test.each([
  ['dd/MM/yyyy', '29/02/2028', ['29/02/2027', '31/04/2027', '2027-03-01']],
  ['M/d/yyyy', '3/1/2027', ['2/30/2027', '13/1/2027']],
  ['yyyy-MM-dd HH:mm:ss', '2027-03-01 09:30:00', ['2027-03-01 25:00:00', '2027-03-01T09:30:00']],
  [
    'yyyy-MM-dd HH:mmXXX',
    '2027-03-01 09:30+05:30',
    ['2027-03-01 09:30 CET', '2027-03-01 09:30:00'],
  ],
  ['dd MMM yyyy', '01 Mar 2027', ['1 Mar 2027']],
  ['[dd.MM.yyyy][yyyy-MM-dd]', '2027-03-01', ['01/03/2027']],
])('a date in the format %s must be real, and needs no evidence', async (pattern, good, bad) => {
  const dated = await operationOn(`@JsonFormat(pattern = "${pattern}") Date day;`);
  const findingsOn = (day: string) => lastCall(dated, [user('Next Monday'), go({ day })]).findings;
  expect(findingsOn(good)).toEqual([]);
  for (const day of bad) {
    expect(findingsOn(day)).toMatchObject([
      { code: 'wrong_type', message: expect.stringContaining(`in the format ${pattern}`) },
    ]);
  }
});

describe.each([
  [
    'ZoneId',
    ['Europe/Paris', 'Asia/Kolkata', 'UTC', 'CET', 'Z', '+01:00', 'UTC+1', 'Etc/GMT-5'],
    ['Paris', 'europe/paris', 'Mars/Base', 'PST', '+19:00', ''],
  ],
  ['ZoneOffset', ['Z', '+1', '-0530', '+18:00'], ['UTC', '+18:01', '01:00']],
  ['Currency', ['USD', 'XAU', 'DEM'], ['usd', 'ABC', 'dollars', '$', '']],
  [
    'URI',
    [
      'https://shop.example/a%20b?q[]=1#top',
      'mailto:kim@shop.example',
      '../café',
      '//[::1]:80',
      '',
    ],
    ['a b', '/100%', 'http://', ':x', 'a#b#c', '/a[0]', 'https://shop.example/{id}'],
  ],
  [
    'URL',
    [
      'https://shop.example/a',
      'FILE:/tmp/a',
      'http://kim:pw@[::1]:80/a b',
      ' https://shop.example',
    ],
    [
      'shop.example',
      'shop://a',
      'http://host:port/a',
      'https://shop.example:80:90',
      'http://[::1',
      'mailto:',
    ],
  ],
  ['Locale', ['en_US', 'not a locale'], []],
])('a %s', (type, good, bad) => {
  test('takes what Jackson binds, and no other text', async () => {
    const contract = await operationOn(`${type} v;`);
    const errors = [...good, ...bad].map((v) => [v, errorsOf(judge(contract, { v }))]);
    expect(errors).toEqual([
      ...good.map((v) => [v, []]),
      ...bad.map((v) => [v, ['wrong_type /v']]),
    ]);
  });

  test('needs evidence, as text does', async () => {
    const call = lastCall(await operationOn(`${type} v;`), [user('Hello'), go({ v: good[0] })]);
    expect(errorsOf(call)).toEqual(['ungrounded /v']);
  });
});
