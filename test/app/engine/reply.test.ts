import { expect, test } from 'vitest';
import type { CallResult } from '../../../app/conversation/conversation.ts';
import { errorsOf, go, lastCall, operationOn, schemaContract } from './support.ts';

const types = 'record Item(@NotNull String sku, int quantity, Size size) {} enum Size { SMALL }';

async function replyTo(returns: string, text: string, kind: CallResult['kind'] = 'json') {
  return lastCall(await operationOn('', { returns, types }), [go({}, { result: { kind, text } })]);
}

test.each<[string, string, CallResult['kind']?]>([
  ['List<Item>', '[{"sku":"A","quantity":1,"size":null,"extra":1}]'],
  ['Map<String, Long>', '{"a":9007199254740993}'],
  ['Optional<Item>', 'null'],
  ['void', '[1]'],
  ['String', '42', 'text'],
  ['String', 'Done', 'text'],
  ['Item', '', 'text'],
])('%s may be %j', async (returns, text, kind) => {
  expect(await replyTo(returns, text, kind)).toMatchObject({ reply: 'ok', findings: [] });
});

test.each<[string, string, string, CallResult['kind']?]>([
  ['List<Item>', '{"sku":"A","quantity":1}', ''],
  ['List<Item>', '[{"sku":"A","quantity":"1"}]', '/0/quantity'],
  ['Item', '{"sku":"A"}', '/quantity'],
  ['Item', '{"sku":null,"quantity":1}', '/sku'],
  ['Item', '{"sku":"A","quantity":1,"size":"small"}', '/size'],
  ['String', '42', ''],
  ['Item', '<html>Bad gateway</html>', '', 'text'],
])('%s may not be %j', async (returns, text, path, kind) => {
  const call = await replyTo(returns, text, kind);
  expect(call).toMatchObject({ verdict: 'accepted', reply: 'unexpected_shape' });
  expect(errorsOf(call)).toEqual([`unexpected_shape ${path}`.trim()]);
});

test('an error is not held against the type', async () => {
  expect(await replyTo('Item', 'Timed out', 'error')).toMatchObject({
    reply: 'error',
    findings: [],
  });
});

test("an output schema's own terms apply", () => {
  const output = {
    type: 'object',
    required: ['n', 'note'],
    properties: { n: { type: 'integer', minimum: 1 }, note: { type: ['string', 'null'] } },
  };
  const reply = (text: string) =>
    lastCall(schemaContract({ type: 'object' }, output), [
      go({}, { result: { kind: 'json', text } }),
    ]).reply;
  expect([reply('{"n":3.0,"note":null}'), reply('{"n":0,"note":null}')]).toEqual([
    'ok',
    'unexpected_shape',
  ]);
});
