import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Expectation } from '../../../app/conversation/conversation.ts';
import { isFailure } from '../../../app/engine/expectation.ts';
import { replay } from '../../../app/engine/replay.ts';
import { stepsOf } from '../../../app/engine/steps.ts';
import { errorsOf, go, javaContract, json, lastCall, scenario, user } from './support.ts';

const contract = await javaContract(`
  @Confiqure.Tool @RequestMapping("/api") class T {
    @PostMapping("/go") public In go(@RequestBody In in) {}
    @Confiqure.Browser @Confiqure.Effect(Confiqure.OperationEffect.PAGE_OPENING) public void open() {}
  }
  @Confiqure.Tool class U { @Confiqure.Async @PostMapping("/slow") public void slow() {} }
  record In(String sku, BigDecimal price, List<In> parts) {}`);
const named = (name: string) => go({}, { function: name });

describe('a request', () => {
  test('to a server has the operation and the end user in headers', () => {
    expect(
      lastCall(contract, [go('{"price":19.90}')], { context: { endUser: 'u-1' } }).request,
    ).toEqual({
      kind: 'server',
      path: '/api/go',
      headers: { 'X-Confiqure-Operation': 'go', 'X-Confiqure-End-User': 'u-1' },
      body: '{"price":19.90}',
    });
  });

  test('to the page names its handler, and is not offered on mobile', () => {
    expect(lastCall(contract, [named('T__open')]).request).toEqual({
      kind: 'browser',
      handler: 'T.open',
      body: '{}',
    });
    expect(
      errorsOf(lastCall(contract, [named('T__open')], { context: { client: 'mobile' } })),
    ).toEqual(['not_offered']);
  });

  test('exists exactly when there is no error', async () => {
    const value = fc.letrec((tie) => ({
      any: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom('A-1', 'B-2', '1.5', 2, true, null),
        fc.array(tie('any')),
        tie('object'),
      ),
      object: fc.dictionary(fc.constantFrom('sku', 'price', 'parts', 'other'), tie('any')),
    })).object;
    const verdicts = new Set();
    const allOrNothing = fc.property(value, (args) => {
      const call = lastCall(contract, [user('A-1'), go(args)]);
      verdicts.add(call.verdict);
      return (call.request === null) === errorsOf(call).length > 0;
    });
    await fc.assert(allOrNothing, { seed: 1, numRuns: 1000 });
    expect(verdicts).toEqual(new Set(['accepted', 'rejected']));
  });
});

describe('lookup', () => {
  test('suggests the full name of a bare operation', () => {
    expect(lastCall(contract, [named('slow')]).findings).toMatchObject([
      { code: 'unknown_function', suggestion: 'U__slow' },
    ]);
  });

  test("takes a recording's own tools only for functions that the project lacks", () => {
    const input_schema = { type: 'object', required: ['x'], properties: { x: {} } };
    const tools = JSON.stringify(['T__go', 'other'].map((name) => ({ name, input_schema })));
    const errors = (name: string) => errorsOf(lastCall(contract, [named(name)], { tools }));
    expect([errors('T__go'), errors('other')]).toEqual([[], ['missing_argument /x']]);
  });
});

test('a tool class comes in once, by the opening context or by its first call', () => {
  const conversation = scenario([go({}), named('U__slow'), named('U__slow')], {
    context: { toolClass: 'T' },
  });
  expect(replay(contract, conversation).frames).toEqual([
    { toolClass: 'T' },
    { toolClass: 'U', event: 1 },
  ]);
});

test('the steps show where a call stopped', () => {
  const statuses = (args: string) =>
    stepsOf(lastCall(contract, [go(args)]))
      .map(({ status }) => status)
      .join(' ');
  expect(statuses('{"price":"1"}')).toBe(
    'passed passed warned passed passed none none none passed none',
  );
  expect(statuses('{"sku":"A"}')).toBe(
    'passed passed passed passed failed none skipped skipped skipped none',
  );
  expect(statuses('{')).toBe(`passed failed ${'skipped '.repeat(7)}none`);
});

test.each<[string, unknown, Expectation | undefined, boolean]>([
  ['{"sku":"A"}', {}, undefined, true],
  ['{"sku":"A"}', {}, { verdict: 'rejected' }, false],
  ['{"sku":"A"}', {}, { errors: ['ungrounded'] }, false],
  ['{"sku":"A"}', {}, { errors: ['wrong_type'] }, true],
  ['{"sku":"A"}', {}, { reply: 'ok' }, true],
  ['{}', {}, { verdict: 'rejected' }, true],
  ['{}', [], { verdict: 'accepted' }, true],
  ['{}', [], { reply: 'unexpected_shape' }, false],
  ['{"price":1.50,"parts":[]}', {}, { body: '{"parts": [], "price": 1.50}' }, false],
  ['{"price":1.50}', {}, { body: '{"price":1.5}' }, true],
])('%s answered with %j under expect %j fails: %s', (args, result, expectation, fails) => {
  expect(
    isFailure(lastCall(contract, [go(args, { result: json(result), expect: expectation })])),
  ).toBe(fails);
});

test('the reply step passes only where there is a return type to hold the reply against', () => {
  const replyStep = (name: string) =>
    stepsOf(lastCall(contract, [go({}, { function: name, result: json({}) })])).at(-1)?.status;
  expect([replyStep('T__go'), replyStep('U__slow')]).toEqual(['passed', 'none']);
});
