import * as fc from 'fast-check';

/** A schema, with values that mostly fit it. */
export interface Sample {
  schema: object | boolean;
  values: fc.Arbitrary<unknown>;
}

export const strayValues = fc.constantFrom<unknown>(
  null,
  true,
  'true',
  0,
  3,
  -1,
  2.5,
  '3',
  '',
  'a',
  'RED',
  '2027-02-30',
  [],
  [1],
  ['a'],
  '[1]',
  {},
  { a: 1 },
  '{"a":1}',
);

export const mostly = (values: fc.Arbitrary<unknown>) =>
  fc.oneof({ arbitrary: values, weight: 6 }, { arbitrary: strayValues, weight: 1 });

const leaf = (schema: object | boolean, ...values: unknown[]): Sample => ({
  schema,
  values: mostly(fc.constantFrom(...values)),
});

const LEAVES = [
  leaf({ type: 'string' }, 'a', 'abc', 12),
  leaf({ type: 'string', minLength: 2, maxLength: 3, pattern: '^a' }, 'ab', 'a😀😀', 'abcd'),
  leaf({ type: 'string', format: 'date' }, '2027-03-01', '2028-02-29'),
  leaf(
    { type: 'string', format: 'date-time' },
    '2027-03-01T09:30:00Z',
    '2027-03-01T09:30:00.5+01:00',
    '2027-03-01T09:30',
  ),
  leaf({ type: 'string', format: 'email' }, 'a@b.example'),
  leaf({ type: 'integer' }, 1, '12', -4),
  leaf({ type: 'integer', minimum: 1, exclusiveMaximum: 10, multipleOf: 3 }, 3, 9, '6', 12),
  leaf({ type: 'number', maximum: 2.5 }, 2.5, '1.5', 1),
  leaf({ type: 'boolean' }, true, 'False'),
  leaf({ type: ['integer', 'null'] }, 1, null),
  leaf({ type: ['string', 'number'], minimum: 0, minLength: 1 }, 'a', 1, '-1'),
  leaf({ enum: ['red', 'blue', 3] }, 'red', 'Blue', 3),
  leaf({ const: 'a' }, 'a'),
  leaf({ not: { type: 'string' } }, 1),
  leaf({ $ref: '#/$defs/Tree' }, { size: 1 }, { parts: [{ size: '2', parts: [] }] }),
  leaf(true, 1),
];

const EXTRA_DEMANDS = [
  { minimum: 2 },
  { maxLength: 2 },
  { minItems: 2 },
  { type: ['integer', 'object'] },
  { required: ['a'] },
  { type: 'object', properties: { a: { type: 'integer' } } },
];

const TREE = {
  type: 'object',
  properties: {
    size: { type: 'integer' },
    parts: { type: 'array', items: { $ref: '#/$defs/Tree' } },
  },
  additionalProperties: false,
};

function objects(inner: fc.Arbitrary<Sample>) {
  const names = fc.constantFrom('a', 'b', 'c');
  return fc
    .tuple(
      fc.dictionary(names, inner, { maxKeys: 3, noNullPrototype: true }),
      fc.uniqueArray(names, { maxLength: 2 }),
      fc.constantFrom(undefined, false, { type: 'integer' }),
    )
    .map(([members, wanted, additionalProperties]): Sample => {
      const each = (pick: (sample: Sample) => any) =>
        Object.fromEntries(Object.entries(members).map(([name, sample]) => [name, pick(sample)]));
      const required = wanted.filter((name) => name in members);
      return {
        schema: {
          type: 'object',
          properties: each(({ schema }) => schema),
          required,
          additionalProperties,
        },
        values: fc.record(
          each(({ values }) => values),
          { requiredKeys: required, noNullPrototype: true },
        ),
      };
    });
}

const { sample } = fc.letrec<{ sample: Sample }>((tie) => ({
  sample: fc.oneof(
    { maxDepth: 3 },
    { arbitrary: fc.constantFrom(...LEAVES), weight: 4 },
    objects(tie('sample')),
    fc.tuple(tie('sample'), fc.boolean()).map(([item, uniqueItems]) => ({
      schema: { type: 'array', items: item.schema, uniqueItems },
      values: mostly(fc.array(item.values, { maxLength: 3 })),
    })),
    fc.tuple(tie('sample'), tie('sample')).map(([first, rest]) => ({
      schema: { type: 'array', prefixItems: [first.schema], items: rest.schema },
      values: fc.tuple(first.values, rest.values),
    })),
    fc
      .tuple(fc.constantFrom('anyOf', 'oneOf'), tie('sample'), tie('sample'))
      .map(([keyword, a, b]) => ({
        schema: { [keyword]: [a.schema, b.schema] },
        values: fc.oneof(a.values, b.values),
      })),
    fc
      .tuple(tie('sample'), fc.constantFrom(...EXTRA_DEMANDS))
      .map(([{ schema, values }, extra]) => ({ schema: { allOf: [schema, extra] }, values })),
  ),
}));

/** An input schema, with several sets of arguments for it. */
export const schemaCases = objects(sample).chain(({ schema, values }) =>
  fc.record({
    schema: fc.constant({ ...(schema as object), $defs: { Tree: TREE } }),
    calls: fc.array(values, { minLength: 6, maxLength: 6 }),
  }),
);
