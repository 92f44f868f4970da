import { describe, expect, test } from 'vitest';
import { readEmbeddedToolList, readToolList } from '../../../app/schema/tool-list.ts';
import { UserError } from '../../../app/user-error.ts';
import { contractOf, holding, judge } from './support.ts';

const schema = { type: 'object', properties: { id: { type: 'string' } }, required: ['id'] };
const head = { name: 'find', description: 'Finds one.' };
const operationsIn = (list: unknown) =>
  readEmbeddedToolList(JSON.stringify(list), 'tools.json').toolClasses[0]!.operations;

describe('shapes', () => {
  const mcp = { ...head, inputSchema: schema };
  const gemini = {
    ...head,
    parameters: { type: 'OBJECT', properties: { id: { type: 'STRING' } }, required: ['id'] },
  };
  const bedrock = { toolSpec: { ...head, inputSchema: { json: schema } } };

  test.each([
    ['Anthropic', [{ ...head, input_schema: schema }]],
    ['Anthropic, custom', [{ type: 'custom', ...head, input_schema: schema }]],
    ['OpenAI Chat', [{ type: 'function', function: { ...head, parameters: schema } }]],
    ['OpenAI functions', { model: 'm', functions: [{ ...head, parameters: schema }] }],
    ['OpenAI Responses', { input: [], tools: [{ type: 'function', ...head, parameters: schema }] }],
    [
      'Gemini',
      { tools: [{ functionDeclarations: [gemini] }], toolConfig: { functionCallingConfig: {} } },
    ],
    [
      'Gemini in snake case',
      [{ function_declarations: [{ ...head, parameters_json_schema: schema }] }],
    ],
    [
      'Bedrock',
      { messages: [], toolConfig: { tools: [bedrock, { cachePoint: { type: 'default' } }] } },
    ],
    ['MCP', { tools: [mcp] }],
    ['JSON-RPC', { jsonrpc: '2.0', id: 1, result: { tools: [mcp] } }],
    ['a lone tool', mcp],
    [
      'built-in tools beside it',
      [
        { type: 'web_search_20250305', name: 'web_search' },
        { type: 'file_search' },
        { googleSearch: {} },
        mcp,
      ],
    ],
  ])('%s', (_, list) => {
    expect(operationsIn(list)).toMatchObject([
      {
        functionName: 'find',
        description: 'Finds one.',
        route: { kind: 'function' },
        input: {
          kind: 'object',
          properties: [{ name: 'id', required: true, type: { kind: 'string' } }],
        },
      },
    ]);
  });

  test.each([undefined, null, {}, [], { type: 'object', properties: [] }])(
    '%j means no parameters',
    (parameters) => {
      expect(operationsIn([{ name: 'ping', parameters }])).toMatchObject([
        { input: { kind: 'object', properties: [] } },
      ]);
    },
  );

  test('an empty list has no functions', () => expect(operationsIn({ tools: [] })).toEqual([]));
});

test('descriptions, output schemas and places are kept', () => {
  const tool = {
    ...head,
    inputSchema: holding(
      { $ref: '#/$defs/Id', description: 'Whose.' },
      { $defs: { Id: { type: 'string' } } },
    ),
    outputSchema: { type: 'array', items: { type: 'integer' } },
  };
  const text = JSON.stringify([tool], null, 1).replaceAll('\n', '\r\n');
  expect(readToolList(text, 'tools/crm.json').toolClasses).toMatchObject([
    {
      name: 'crm',
      operations: [
        {
          location: { file: 'tools/crm.json', line: 3, column: 11 },
          input: {
            properties: [{ description: 'Whose.', location: { line: 8 }, type: { label: 'Id' } }],
          },
          output: { kind: 'list', item: { kind: 'integer' } },
        },
      ],
    },
  ]);
});

test('two tools keep their definitions of one name apart', () => {
  const tool = (name: string, type: string) => ({
    name,
    input_schema: holding({ $ref: '#/$defs/Id' }, { $defs: { Id: { type } } }),
  });
  const contract = readToolList(
    JSON.stringify([tool('a', 'boolean'), tool('b', 'string')]),
    'tools.json',
  );
  expect(judge(contract, { value: true }).errors).toEqual([]);
});

describe('a broken list', () => {
  const lines = (...tools: unknown[]) =>
    `[\n${tools.map((tool) => JSON.stringify(tool)).join(',\n')}\n]`;
  const second = (input_schema: unknown) => lines(head, { name: 'ship', input_schema });

  test.each([
    ['[\n{"name": "a",}\n]', /^t\.json:2: the tool list is not JSON: a key in double quotes/],
    ['', /^t\.json:1: the tool list is not JSON/],
    ['{"name":"shop","version":"1"}', /holds no tools/],
    [lines(head, { description: 'x', parameters: {} }), /^t\.json:3: .* a tool has no name/],
    [lines(head, 'ship'), /^t\.json:3: .* a tool must be an object/],
    [
      second(holding({ type: 'text' })),
      /^t\.json:3: the input schema of ship .* at \/properties\/value\/type: "text" is not a type/,
    ],
    [second(holding('string')), /ship .* a schema must be an object, not "string"/],
    [second(holding({ enum: 'a' })), /"enum" must be a list/],
    [second(holding({ minimum: 'low' })), /"minimum" must be a number/],
    [second({ type: 'object', required: 'id' }), /"required" must be a list/],
    [second({ type: 'array' }), /arguments are an object, not array/],
    [
      second(holding({ $ref: '#/$defs/A' }, { $defs: { A: { anyOf: [{ $ref: '#/$defs/A' }] } } })),
      /go round in a circle/,
    ],
  ])('%s', (text, message) => {
    expect(() => readToolList(text, 't.json')).toThrow(message);
    expect(() => readToolList(text, 't.json')).toThrow(UserError);
  });

  test('one that unfolds without bound is refused', () => {
    const choice = (index: number) => ({
      anyOf: ['a', 'b', 'c'].map((name) => ({ properties: { [name + index]: {} } })),
    });
    expect(() =>
      contractOf({ allOf: Array.from({ length: 30 }, (_, index) => choice(index)) }),
    ).toThrow(/unfolds into more than/);
  });
});
