import { expect, test } from 'vitest';
import { functionsOf } from '../../../app/contract/functions.ts';
import { replay } from '../../../app/engine/replay.ts';
import { diffContracts } from '../../../app/export/diff/diff-contracts.ts';
import { inputSchemaOf, outputSchemaOf } from '../../../app/schema/to-schema.ts';
import { go, json, operationOn, scenario, user } from './support.ts';

const AS_TEXT = '@JsonFormat(shape = JsonFormat.Shape.STRING)';
const replying = (format: string) =>
  operationOn(`${format} @DecimalMax("1") BigDecimal rate;`, {
    returns: 'Out',
    types: `record Out(${format} long total, ${format} boolean paid) {}`,
  });
const [quoted, plain] = [await replying(AS_TEXT), await replying('')];

test('a number that is written as text is still a number as an argument', () => {
  const { calls } = replay(
    quoted,
    scenario([user('Half'), go({ rate: '0.50' }), go({ rate: '2' })]),
  );
  expect(calls[0]).toMatchObject({ verdict: 'accepted', request: { body: '{"rate":0.50}' } });
  expect(calls[1]!.findings.map(({ code }) => code)).toContain('unenforced_constraint');
});

test('its text passes in a reply, where other text does not', () => {
  const results = [
    { total: '12', paid: 'true' },
    { total: 'twelve', paid: 'true' },
  ];
  const conversation = scenario(results.map((result) => go({}, { result: json(result) })));
  const replies = [quoted, plain].map((one) =>
    replay(one, conversation).calls.map(({ reply }) => reply),
  );
  expect(replies).toEqual([
    ['ok', 'unexpected_shape'],
    ['unexpected_shape', 'unexpected_shape'],
  ]);
});

test('only the reply’s schema and its diff tell of the quotes', () => {
  const { operation, types } = [...functionsOf(quoted).values()][0]!;
  expect(inputSchemaOf(operation, types)).toMatchObject({
    properties: { rate: { type: 'number' } },
  });
  expect(outputSchemaOf(operation, types)).toMatchObject({
    properties: { total: { type: ['string', 'integer'] } },
  });
  expect(diffContracts(plain, quoted)).toMatchObject(
    ['/total', '/paid'].map((path) => ({ path, side: 'reply', impact: 'breaking' })),
  );
});

test('a bound may be worked out from constants', async () => {
  const contract = await operationOn(
    'static final int HOUR = 60; @Max((2 * HOUR - 1) * 2 + 1) int minutes;',
  );
  const { operation, types } = [...functionsOf(contract).values()][0]!;
  expect(inputSchemaOf(operation, types)).toMatchObject({
    properties: { minutes: { maximum: 239 } },
  });
});
