import { describe, expect, test } from 'vitest';
import { exportContract } from '../../../app/export/export-contract.ts';
import { readToolList } from '../../../app/schema/tool-list.ts';
import { contractOf, holding, validatorOf } from '../schema/support.ts';
import { act, exported, javaContract } from './support.ts';

const string = { type: 'string' };
const named = (name: string) => readToolList(JSON.stringify([{ name }]), 'tools.json');

describe('every provider', () => {
  test.each([
    ['anthropic', 'a'.repeat(128), 'orders.find'],
    ['openai', 'a'.repeat(64), 'a'.repeat(65)],
    ['openai-strict', '1-a', 'größe'],
    ['openai-responses', 'a_b', 'a b'],
    ['gemini', 'orders:find.all', '1st'],
    ['mcp', 'orders.find', 'a$b'],
  ] as const)('%s has its own rule for names', (target, good, bad) => {
    expect(exported(named(good), target).refusals).toEqual([]);
    expect(exported(named(bad), target).refusals).toMatchObject([
      { places: [{ name: bad, location: { line: 1 } }] },
    ]);
  });

  test("the engine's own features are listed as dropped", async () => {
    const contract = await javaContract(
      `@Confiqure.Confirm ${act('String')}`,
      'record In(@Confiqure.Secret String pin, @Confiqure.Email String to) {} @Confiqure.Setting @Confiqure.ToolGate(tool = "act", requires = "open") class Shop { boolean open; }',
    );
    const { losses } = exported(contract, 'openai');
    for (const loss of [
      /^T: A flow/m,
      /^T: Reply types/m,
      /^T: Routes/m,
      /^T__act: The confirmation/m,
      /^T__act: A gate/m,
      /^T__act.pin: A secret/m,
      /^T__act.to: A validator/m,
      /^Shop: An object/m,
    ]) {
      expect(losses).toMatch(loss);
    }
  });

  test('a plain tool list passes through whole, numbers and all', () => {
    const schema =
      '{"type":"object","properties":{"price":{"type":"number","maximum":19.90,"default":9007199254740993}}}';
    const { text, losses } = exportContract(
      readToolList(`[{"name":"a","parameters":${schema}}]`, 't.json'),
      'anthropic',
    );
    expect([text.replace(/\s/g, ''), losses]).toEqual([
      `[{"name":"a","input_schema":${schema}}]`,
      [],
    ]);
  });

  test('a union at the root becomes one object, and the body keeps its shape', async () => {
    const contract = await javaContract(
      act(),
      `@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "by") @JsonSubTypes({@JsonSubTypes.Type(value = BySku.class, name = "sku"), @JsonSubTypes.Type(value = ByAsin.class, name = "asin")})
       sealed interface In permits BySku, ByAsin {} record BySku(@NotNull String sku) implements In {} record ByAsin(@NotNull String asin) implements In {}`,
    );
    const { json, losses } = exported(contract, 'anthropic');
    const schema = json[0].input_schema;
    expect(schema).toMatchObject({
      type: 'object',
      required: ['by'],
      description: expect.stringContaining('("by", "sku") or ("by", "asin")'),
    });
    expect(schema).not.toHaveProperty('anyOf');
    expect(
      [{ by: 'sku', sku: 'A' }, { by: 'asin', asin: 'B' }, { by: 'x' }].map((args) =>
        validatorOf(schema)(args),
      ),
    ).toEqual([true, true, false]);
    expect(losses).toMatch(/T__act: Alternatives are not allowed at the root/);
  });

  test('a reference or allOf at the root is unfolded with no loss', () => {
    const $defs = { Base: holding(string, { description: 'A base.' }) };
    const { json, losses } = exported(
      contractOf({ allOf: [{ $ref: '#/$defs/Base' }, { properties: { n: string } }], $defs }),
      'anthropic',
    );
    expect([json[0].input_schema, losses]).toEqual([
      {
        type: 'object',
        description: 'A base.',
        properties: { value: string, n: string },
        required: ['value'],
      },
      '',
    ]);
  });

  test('a body that is no object is nested, and that is said', async () => {
    const { json, losses } = exported(
      await javaContract('@PostMapping("/a") public void tag(@RequestBody List<String> tags) {}'),
      'anthropic',
    );
    expect(json[0].input_schema).toMatchObject({
      type: 'object',
      properties: { body: { type: 'array' } },
      required: ['body'],
    });
    expect(losses).toMatch(/no longer have the shape of the request body/);
  });
});

describe('anthropic', () => {
  test.each([`String ${'a'.repeat(65)}`, '@JsonProperty("ids[]") String ids'])(
    'refuses %s at its line',
    async (component) => {
      const { refusals } = exported(
        await javaContract(act(), `record In(\n${component}) {}`),
        'anthropic',
      );
      expect(refusals).toMatchObject([
        { places: [{ location: { file: 'src/shop/T.java', line: 4 } }] },
      ]);
    },
  );

  test('flags recursion, and not mere reuse', () => {
    const losses = (schema: object) => exported(contractOf(schema), 'anthropic').losses;
    expect(losses({ properties: { next: { $ref: '#' } } })).toMatch(/recursive.*strict/);
    expect(losses({ properties: { a: string, b: { $ref: '#/properties/a' } } })).toBe('');
  });
});

describe('openai-strict', () => {
  const strict = (schema: object) => {
    const { json, losses } = exported(contractOf(schema), 'openai-strict');
    return { ...json[0].function, losses };
  };

  test('requires everything, with null for what was optional', async () => {
    const { json } = exported(
      await javaContract(
        act(),
        'record In(@NotNull String title, Integer limit, Size size) {} enum Size { S }',
      ),
      'openai-strict',
    );
    expect(json[0].function).toEqual({
      name: 'T__act',
      strict: true,
      parameters: {
        type: 'object',
        properties: {
          title: string,
          limit: { type: ['integer', 'null'] },
          size: { type: ['string', 'null'], enum: ['S', null] },
        },
        required: ['title', 'limit', 'size'],
        additionalProperties: false,
      },
    });
  });

  test('a reference to an optional property does not become nullable with it', () => {
    const { parameters } = strict({
      properties: {
        start: { type: 'string', format: 'date' },
        end: { $ref: '#/properties/start', description: 'Last day.' },
      },
      required: ['end'],
    });
    expect(parameters.properties.end).toEqual({
      anyOf: [{ $ref: '#/$defs/Start' }],
      description: 'Last day.',
    });
    expect(
      [
        { start: null, end: '2027-03-01' },
        { start: null, end: null },
      ].map((args) => validatorOf(parameters)(args)),
    ).toEqual([true, false]);
  });

  test('refused keywords move into the description', () => {
    const { parameters, losses } = strict(
      holding({
        type: 'array',
        items: { type: 'string', format: 'uri' },
        uniqueItems: true,
        description: 'Links.',
        'x-order': 1,
      }),
    );
    expect(parameters.properties.value).toEqual({
      type: 'array',
      items: { type: 'string', description: '(format: "uri")' },
      description: 'Links.\n(uniqueItems: true)',
    });
    expect(losses).toMatch(/^act.value: .*"uniqueItems"/m);
  });

  const nested = (depth: number): object => (depth === 0 ? string : holding(nested(depth - 1)));
  test.each([
    ['a map', { type: 'object', additionalProperties: string }],
    ['a map', { type: 'object' }],
    ['a value of any type', {}],
    ['a value of any type', { type: 'array' }],
    ['a tuple', { type: 'array', prefixItems: [string] }],
    ['"allOf"', { allOf: [string, { minLength: 1 }] }],
    ['a reference that leads outside', { $ref: 'other.json' }],
    ['more than 10 levels', nested(10)],
    [
      'more than 1,000 enum values',
      { enum: Array.from({ length: 1001 }, (_, index) => `v${index}`) },
    ],
  ])('%s leaves the function as it was, and not strict', (obstacle, value) => {
    expect(strict(holding(value))).toEqual({
      name: 'act',
      strict: false,
      parameters: holding(value),
      losses: expect.stringContaining(`cannot express ${obstacle}`),
    });
  });
});

describe('gemini', () => {
  const declare = (schema: object) => exported(contractOf(schema), 'gemini');

  test('type lists become nullable, and additionalProperties is dropped and reported', () => {
    const { json, losses } = declare({
      type: 'object',
      properties: {
        n: { type: ['integer', 'null'] },
        mode: { const: 'a' },
        note: { anyOf: [string, { type: 'null' }], description: 'Why.' },
      },
      additionalProperties: false,
    });
    expect(json[0].parameters).toEqual({
      type: 'object',
      properties: {
        n: { type: 'integer', nullable: true },
        mode: { type: 'string', enum: ['a'] },
        note: { type: 'string', description: 'Why.', nullable: true },
      },
    });
    expect(losses).toMatch(/^act: .*additionalProperties/);
  });

  test.each([
    holding({ type: 'object', additionalProperties: string }),
    holding({ type: 'array', items: { $ref: '#' } }),
    holding({ type: 'integer', enum: [1, 2] }),
    holding({ type: 'number', exclusiveMinimum: 0 }),
    holding({}),
    { type: 'object', properties: { 'order-id': string } },
  ])('%j needs parametersJsonSchema', (schema) => {
    expect(declare(schema).json).toEqual([{ name: 'act', parametersJsonSchema: schema }]);
  });

  test('a function with no arguments has no parameters', () =>
    expect(declare({}).json).toEqual([{ name: 'act' }]));

  test('more than 512 functions are refused', () => {
    const list = JSON.stringify(Array.from({ length: 513 }, (_, index) => ({ name: `f${index}` })));
    expect(exported(readToolList(list, 't.json'), 'gemini').refusals).toMatchObject([
      { places: [{ name: 'f512' }] },
    ]);
  });
});

test('openai-responses is flat, states strict and keeps the reply type', () => {
  expect(exported(contractOf(holding(string), string), 'openai-responses').json).toEqual([
    {
      type: 'function',
      name: 'act',
      parameters: holding(string),
      strict: false,
      output_schema: string,
    },
  ]);
});

describe("a listed tool's other members", () => {
  const inputSchema = { type: 'object', properties: {} };
  const listOf = (tool: object) => readToolList(JSON.stringify([tool]), 'tools.json');
  const reader = {
    name: 'find',
    title: 'Find',
    description: 'Finds.',
    inputSchema,
    outputSchema: { type: 'object', properties: { total: { type: 'integer' } } },
    annotations: { readOnlyHint: true, destructiveHint: false },
    _meta: { ui: { resourceUri: 'ui://find' } },
  };

  test('survive an export to their own provider', () => {
    expect(exported(listOf(reader), 'mcp')).toMatchObject({
      json: { tools: [reader] },
      losses: '',
    });
    const cached = {
      name: 'find',
      input_schema: inputSchema,
      cache_control: { type: 'ephemeral' },
    };
    expect(exported(listOf(cached), 'anthropic')).toMatchObject({ json: [cached], losses: '' });
  });

  test('are listed as dropped by any other', () => {
    const { text, losses } = exported(listOf(reader), 'gemini');
    expect(text).not.toContain('readOnlyHint');
    for (const name of ['title', 'annotations', '_meta'])
      expect(losses).toContain(`find: A tool's "${name}" is not exported.`);
  });

  test('include strict mode, where it was on', () => {
    const withStrict = (strict: boolean) =>
      listOf({ type: 'function', function: { name: 'find', strict } });
    expect(exported(withStrict(true), 'openai').losses).toContain('"strict" is not exported');
    expect(exported(withStrict(false), 'openai').losses).toBe('');
    expect(exported(withStrict(true), 'openai-strict').losses).not.toContain('"strict"');
  });

  test('keep no value that no provider has a place for', () => {
    const contract = listOf({ name: 'find', inputSchema, headers: { Authorization: 'hunter2' } });
    expect(JSON.stringify(contract)).not.toContain('hunter2');
    expect(exported(contract, 'mcp').losses).toContain('"headers" is not exported');
  });
});

test('openapi names an operation that it leaves out for sharing a path', async () => {
  const on = (name: string) =>
    `@PostMapping(path = "/x", headers = "X-Confiqure-Operation=${name}") public void ${name}() {}`;
  const { json, losses } = exported(await javaContract(on('a') + on('b')), 'openapi');
  expect(json.paths['/t/x'].post.operationId).toBe('T__a');
  expect(losses).toContain('T__b: OpenAPI has one POST for a path');
});

test("a map's keys keep their format, and in a reply its values may be null", async () => {
  const contract = await javaContract(act('In'), 'record In(@NotNull Map<UUID, String> a) {}');
  const [{ inputSchema, outputSchema }] = exported(contract, 'mcp').json.tools;
  expect(inputSchema.properties.a).toEqual({
    type: 'object',
    propertyNames: { type: 'string', format: 'uuid' },
    additionalProperties: { type: 'string' },
  });
  expect(outputSchema.properties.a.additionalProperties).toEqual({ type: ['string', 'null'] });
});

test("a reply's list may hold null, unless its items are primitive", async () => {
  const types = 'record In(@NotNull List<String> names, @NotNull int[] counts, List<In> more) {}';
  const [{ inputSchema, outputSchema }] = exported(await javaContract(act('In'), types), 'mcp').json
    .tools;
  expect(inputSchema.properties.names.items).toEqual(string);
  const fits = validatorOf(outputSchema);
  expect(fits({ names: ['a', null], counts: [1], more: [null] })).toBe(true);
  expect(fits({ names: [], counts: [null] })).toBe(false);
});
