import { expect, test } from 'vitest';
import { stringifyJson } from '../../../app/json/value.ts';
import { inputSchemaOf, outputSchemaOf } from '../../../app/schema/to-schema.ts';
import { act, javaContract } from '../export/support.ts';
import { contractOf, validatorOf } from './support.ts';

async function schemasOf(types: string, method = act('In')): Promise<{ input: any; output: any }> {
  const { toolClasses, types: table } = await javaContract(method, types);
  const operation = toolClasses[0]!.operations[0]!;
  return { input: inputSchemaOf(operation, table), output: outputSchemaOf(operation, table) };
}

test.each([
  ['long', { type: 'integer' }],
  ['byte', { type: 'integer', minimum: -128, maximum: 127 }],
  ['BigDecimal', { type: 'number' }],
  ['Instant', { type: 'string', format: 'date-time' }],
  ['LocalDateTime', { type: 'string', description: expect.stringContaining('no offset') }],
  ['Object', {}],
  ['Size', { type: 'string', enum: ['S', 'M'] }],
  ['Set<UUID>', { type: 'array', items: { type: 'string', format: 'uuid' } }],
  [
    'Map<Size, Integer>',
    {
      type: 'object',
      propertyNames: { enum: ['S', 'M'] },
      additionalProperties: { type: 'integer' },
    },
  ],
  ['@Min(1) @Max(50) Integer', { type: 'integer', minimum: 1, maximum: 50 }],
  [
    '@NotBlank @jakarta.validation.constraints.Size(min = 3) String',
    { type: 'string', minLength: 3 },
  ],
])('%s', async (type, schema) => {
  const { input } = await schemasOf(`record In(${type} value) {} enum Size { S, M }`);
  expect(input.properties.value).toEqual(schema);
});

test('a bound keeps its digits', async () => {
  const { input } = await schemasOf('record In(@Max(9007199254740993L) long value) {}');
  expect(stringifyJson(input)).toContain('"maximum":9007199254740993');
});

test('a recursive type is defined at the root, where its references resolve', async () => {
  const { input } = await schemasOf(
    'record In(Node top) {} record Node(String name, List<Node> kids) {}',
  );
  expect(Object.keys(input.$defs)).toEqual(['Node']);
  const fits = validatorOf(input);
  expect([
    fits({ top: { kids: [{ kids: [{ name: 'a' }] }] } }),
    fits({ top: { kids: [{ kids: [{ name: 1 }] }] } }),
  ]).toEqual([true, false]);
});

test('a type that is only used twice is written in place', async () => {
  const { input } = await schemasOf(
    'record In(Place from, Place to) {} record Place(String city) {}',
  );
  expect(input.$defs).toBeUndefined();
  expect(input.properties.to).toEqual({
    type: 'object',
    properties: { city: { type: 'string' } },
    additionalProperties: false,
  });
});

test('types that double at each level stay small', async () => {
  const levels = Array.from(
    { length: 30 },
    (_, level) => `record L${level}(L${level + 1} a, L${level + 1} b) {}`,
  );
  const { input } = await schemasOf(
    `record In(L0 top) {} ${levels.join(' ')} record L30(int n) {}`,
  );
  expect(stringifyJson(input).length).toBeLessThan(50_000);
});

test('an operation with no input has explicit, empty properties', async () => {
  const { input, output } = await schemasOf('', '@PostMapping("/a") public void refresh() {}');
  expect([input, output]).toEqual([
    { type: 'object', properties: {}, additionalProperties: false },
    undefined,
  ]);
});

test('each side has only its own properties', async () => {
  const { input, output } = await schemasOf(
    `record In(String sku, @Confiqure.SystemOnly Integer score, Boolean confirmed,
      @JsonProperty(access = JsonProperty.Access.READ_ONLY) String id, @JsonProperty(access = JsonProperty.Access.WRITE_ONLY) String pin) {}`,
    `@Confiqure.Confirm ${act('In')}`,
  );
  expect(Object.keys(input.properties)).toEqual(['sku', 'pin']);
  expect(Object.keys(output.properties)).toEqual(['sku', 'score', 'confirmed', 'id']);
});

test('a reply may hold null for an optional reference, and more than it declares', async () => {
  const { output } = await schemasOf(
    'record In(@NotNull String sku, String note, Size size, In parent, int count) {} enum Size { S }',
  );
  const fits = validatorOf(output);
  expect(fits({ sku: 'A-1', note: null, size: null, parent: null, count: 1, extra: 1 })).toBe(true);
  expect([fits({ sku: null, count: 1 }), fits({ sku: 'A-1', count: null })]).toEqual([
    false,
    false,
  ]);
});

test("Jackson's description shows in both directions", async () => {
  const { input, output } = await schemasOf(
    'record In(@JsonPropertyDescription("in cents") long total) {}',
  );
  expect([input.properties.total.description, output.properties.total.description]).toEqual([
    'in cents',
    'in cents',
  ]);
});

test('a tool that JSON Schema declared keeps its own schema, in current spelling', () => {
  const inputOf = (schema: object) =>
    inputSchemaOf(contractOf(schema).toolClasses[0]!.operations[0]!, {});
  const current = {
    $schema: 'http://json-schema.org/draft-07/schema#',
    title: 'Q',
    properties: { q: { type: 'string', default: 'a', 'x-hint': 1 } },
  };
  expect(JSON.stringify(inputOf(current))).toBe(JSON.stringify(current));
  expect(
    inputOf({
      $schema: 'http://json-schema.org/draft-04/schema#',
      properties: { n: { type: 'NUMBER', nullable: true, minimum: 0, exclusiveMinimum: true } },
    }),
  ).toEqual({
    properties: { n: { type: ['number', 'null'], exclusiveMinimum: 0 } },
  });
});
