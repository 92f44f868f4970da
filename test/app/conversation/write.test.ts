import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import { writeConversations } from '../../../app/conversation/write.ts';
import { SAMPLES } from './samples.ts';
import { json, read, readOne } from './support.ts';

const AWKWARD = [
  '',
  ' ',
  'null',
  'True',
  '02139',
  '19.90',
  '<<',
  '~',
  'a: b',
  'a #b',
  '---',
  '- x',
  'a\n',
  '\n a\n\n',
  'a\r\nb',
  'a\n  \nb',
  'data: {',
  '{"a": 1}',
  '[{"type":"text","text":"x"}]',
];
const text = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 4 }),
  fc.string(),
  fc.string({ unit: 'binary' }),
);
const name = fc.constantFrom('f', 'Orders__byId', '7');
const object = fc.oneof(
  fc.dictionary(text, fc.oneof(text, fc.jsonValue({ maxDepth: 2 })), { maxKeys: 3 }).map(json),
  fc.constant('{"id":9007199254740993,"price":19.90,"zero":-0,"big":1E400}'),
);
const value = fc.oneof(object, text.map(json), fc.constantFrom('null', '1.0', '[]'));
const answer = fc.constantFrom('accept', 'decline');
const optional = (shape: Record<string, fc.Arbitrary<unknown>>, ...requiredKeys: string[]) =>
  fc.record(shape, { requiredKeys, noNullPrototype: true });
const result = (kind: string, body: fc.Arbitrary<string>) =>
  optional(
    {
      kind: fc.constant(kind),
      text: body,
      delay: fc.integer({ min: 1, max: 3 }),
      pairingInferred: fc.constant(true),
    },
    'kind',
    'text',
  );
const event = fc.oneof(
  optional({ kind: fc.constant('user'), text, answer }, 'kind', 'text'),
  fc.record({ kind: fc.constantFrom('assistant', 'system'), text }),
  fc.record({ kind: fc.constant('record'), object: name, values: object }),
  {
    weight: 3,
    arbitrary: optional(
      {
        kind: fc.constant('call'),
        function: name,
        arguments: fc.oneof(object, text, fc.constant('{"a":1,"a":2}')),
        result: fc.oneof(result('json', value), result('text', text), result('error', text)),
        answer,
        checks: fc.array(
          optional({ path: text, by: name, ok: fc.boolean(), message: text, value }, 'path', 'ok'),
          { maxLength: 2 },
        ),
        expect: optional({
          verdict: fc.constant('rejected'),
          errors: fc.array(name, { maxLength: 2 }),
          body: fc.oneof(object, text),
          reply: fc.constant('none'),
        }),
      },
      'kind',
      'function',
      'arguments',
    ),
  },
);
const conversation = optional(
  {
    id: text.filter(Boolean),
    kind: fc.constantFrom('scenario', 'recording'),
    context: optional({
      toolClass: name,
      endUser: text,
      client: fc.constant('mobile'),
      intent: text,
      pageSummary: fc.oneof(text, object),
    }),
    events: fc.array(event, { maxLength: 7 }),
    startsMidway: fc.constant(true),
    tools: fc.constantFrom(
      '[{"name":"f","inputSchema":{"type":"object"}}]',
      '[ {"name": "f", "input_schema": {}} ]',
    ),
  },
  'id',
  'kind',
  'context',
  'events',
) as unknown as fc.Arbitrary<Conversation>;

test.each(['scenario', 'openai', 'anthropic'] as const)(
  'any conversation in %s form imports back the same',
  async (form) => {
    await fc.assert(
      fc.asyncProperty(
        fc.array(conversation, { minLength: 1, maxLength: 2 }),
        async (conversations) => {
          expect(await read(writeConversations(conversations, form))).toEqual({
            conversations,
            problems: [],
          });
        },
      ),
      { seed: 4, numRuns: 300 },
    );
  },
);

test('a written scenario reads as a person would have typed it', async () => {
  const typed = `scenario: 1
id: restock
context:
  endUser: seller-42
events:
  - user: Set the blue mug to 19.90
  - call: Listings__setPrice
    arguments: { sku: "02139", price: 19.90 }
    result: [ { ok: true } ]
    answer: accept
    expect: { verdict: accepted }
  - assistant: |-
      Done.
      Anything else?
`;
  expect(writeConversations([await readOne(typed)], 'scenario')).toBe(typed);
});

test.each([
  [
    'openai',
    'OpenAI chat',
    ['system', 'user', 'assistant', 'tool', 'tool', 'assistant', 'tool', 'assistant'],
  ],
  ['anthropic', 'Anthropic', ['user', 'assistant', 'user', 'assistant', 'user', 'assistant']],
] as const)('a plain recording in %s form is a plain request', async (form, sample, roles) => {
  const recorded = await readOne(SAMPLES.find(({ name: other }) => other === sample)!.text);
  const body = JSON.parse(writeConversations([recorded], form));
  expect(body.messages.map(({ role }: any) => role)).toEqual(roles);
  expect(body.tools).toHaveLength(1);
  expect(body.toolclass).toBeUndefined();
});

test('notes that no longer fit their messages are a problem', async () => {
  const toolclass = { events: [{ at: 0, set: { expect: { verdict: 'accepted' } } }] };
  const { problems } = await read({ messages: [{ role: 'user', content: 'Hi' }], toolclass });
  expect(problems).toEqual([expect.stringContaining('The "toolclass" notes do not fit')]);
});
