import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { ListToolsResultSchema } from '@modelcontextprotocol/sdk/types.js';
import { AjvJsonSchemaValidator } from '@modelcontextprotocol/sdk/validation/ajv';
import { Validator } from '@seriousme/openapi-schema-validator';
import { describe, expect, test } from 'vitest';
import { loadProject } from '../../../app/project/load.ts';
import { tempFolder } from '../../support/folders.ts';
import { contractOf } from '../schema/support.ts';
import { act, exported, javaContract } from './support.ts';

const example = async () => (await loadProject({ folder: 'examples/shop' })).contract;

const TYPES = `record In(@NotNull String sku, @JsonProperty("a-b") Map<String, List<Size>> sizes, In parent, Promise promise, long id) {}
  enum Size { S, M } record Promise(@JsonPropertyDescription("ends */ here") LocalDate by) {}`;

describe('mcp', () => {
  test("the SDK's schema takes the example, and only Confirm is destructive", async () => {
    const contract = await example();
    const { tools } = ListToolsResultSchema.parse(exported(contract, 'mcp').json);
    const operations = contract.toolClasses.flatMap((toolClass) =>
      toolClass.source === 'java' ? toolClass.operations : [],
    );
    const confirmed = operations
      .filter(({ confirm }) => confirm)
      .map(({ functionName }) => functionName);
    expect(confirmed).not.toEqual([]);
    expect(
      tools.filter(({ annotations }) => annotations?.destructiveHint).map(({ name }) => name),
    ).toEqual(confirmed);
  });

  test("a list result is wrapped, and the SDK's validator reads its references", async () => {
    const { json, losses } = exported(await javaContract(act('List<In>'), TYPES), 'mcp');
    const check = new AjvJsonSchemaValidator().getValidator(
      ListToolsResultSchema.parse(json).tools[0]!.outputSchema as object,
    );
    expect(
      check({ result: [{ sku: 'A', id: 1, promise: null, parent: { sku: 'B', id: 2 } }] }).valid,
    ).toBe(true);
    expect(check({ result: [{ sku: 'A', id: 1, parent: { id: 2 } }] }).valid).toBe(false);
    expect(losses).toMatch(/T__act: .* under "result"/);
  });

  test('a declared tool with boolean schemas and no types is still valid, and has no hint', () => {
    const [tool] = ListToolsResultSchema.parse(
      exported(contractOf({ properties: { a: true } }, { properties: { b: true } }), 'mcp').json,
    ).tools;
    expect(tool).toEqual({
      name: 'act',
      inputSchema: { type: 'object', properties: { a: {} } },
      outputSchema: { type: 'object', properties: { b: {} } },
    });
  });
});

describe('openapi', () => {
  async function validated(contract: Awaited<ReturnType<typeof example>>) {
    const result = exported(contract, 'openapi');
    const validator = new Validator();
    expect(await validator.validate(JSON.parse(result.text))).toEqual({ valid: true });
    validator.resolveRefs();
    return result;
  }

  test('the example is valid', async () => {
    expect(Object.keys((await validated(await example())).json.paths).length).toBeGreaterThan(5);
  });

  test('it has the routes, with bodies by name on each side', async () => {
    const members = `${act('In')} @Confiqure.Async @PostMapping("/slow") public In slow() { return null; } @Confiqure.Browser public void show() {}`;
    const { json, losses } = await validated(await javaContract(members, TYPES));
    const body = (name: string) => ({
      content: { 'application/json': { schema: { $ref: `#/components/schemas/${name}` } } },
    });
    expect(Object.keys(json.paths)).toEqual(['/t/act', '/t/slow']);
    expect(json.paths['/t/act'].post).toMatchObject({
      operationId: 'T__act',
      requestBody: body('In'),
      responses: { 200: body('InReply') },
    });
    expect(Object.keys(json.paths['/t/slow'].post.responses)).toEqual(['202']);
    expect(json.components.schemas.In.properties.id).toEqual({ type: 'integer', format: 'int64' });
    expect(json.tags).toEqual([{ name: 'T', description: 'Help.' }]);
    expect(losses).toMatch(/T__show: A browser operation/);
  });
});

test('browser-handlers compiles, and its types hold', async () => {
  const members = `@Confiqure.Browser public List<In> open(@RequestBody In in) { return null; } @Confiqure.Browser public void close() {} ${act()}`;
  const { text, losses } = exported(await javaContract(members, TYPES), 'browser-handlers');
  const folder = tempFolder({
    'tools.ts': text,
    'use.ts': `import { handlers, tools, type ToolContext } from './tools';
      export const option: Record<string, (input: unknown, context: ToolContext) => Promise<unknown>> = tools;
      declare const context: ToolContext;
      export const sku: string | undefined = (await handlers['T.open']({ sku: 'A', id: 1, 'a-b': { x: ['S'] } }, context))[0]?.sku;
      await handlers['T.close']({}, context);
      // @ts-expect-error
      await handlers['T.open']({ sku: 'A', id: 1, 'a-b': { x: ['XL'] } }, context);
      // @ts-expect-error
      await handlers['T.open']({ id: 1 }, context);
      // @ts-expect-error
      handlers['T.act'];`,
    'tsconfig.json': JSON.stringify({
      compilerOptions: {
        strict: true,
        noEmit: true,
        noUnusedParameters: true,
        module: 'preserve',
        target: 'es2022',
        types: [],
      },
    }),
  });
  const run = spawnSync(
    process.execPath,
    [resolve('node_modules/typescript/bin/tsc'), '-p', folder],
    { encoding: 'utf8' },
  );
  expect([run.stdout, run.status]).toEqual(['', 0]);
  expect(losses).toMatch(/In: A long becomes a number/);
});
