import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readGate } from '../../../app/engine/gates/evaluate.ts';
import { parsePredicate } from '../../../app/engine/gates/predicate.ts';
import { parseJson } from '../../../app/json/parse.ts';
import { callsOf, errorsOf, go, lastCall, operationOn, warningsOf } from './support.ts';

const RECORD = parseJson(
  '{"on":true,"word":"true","plan":"pro","n":"10.0","big":9007199254740993,"limits":{"items":100}}',
);

describe('a predicate', () => {
  test.each([
    'on',
    'word && word == true',
    'plan in {\'pro\', "max"}',
    'n == 10 && n > 9.5 && limits.items >= 100',
    'big > 9007199254740992',
    'unset == null && plan != null && unset in {1, null}',
    "!plan == 'free'",
    'on || unset && unset',
    '!(unset || !on)',
  ])('%s holds', (requires) => expect(readGate(requires, RECORD).isOpen).toBe(true));

  test.each([
    'unset',
    "unset != 'a'",
    'unset < 1',
    'unset == missing',
    "plan > 'a'",
    '(on || unset) && unset',
    'plan.length == 3',
    'constructor != null',
  ])('%s does not hold', (requires) =>
    expect(readGate(requires, RECORD)).toMatchObject({
      isOpen: false,
      operands: expect.any(Array),
    }),
  );

  test.each([
    ['on = true', 3],
    ['on &&', 5],
    ['plan in {}', 9],
    ['plan in {other}', 9],
    ['size(x) > 1', 4],
    ["plan == 'pro", 8],
    ['', 0],
  ])('%j is refused at %i', (requires, offset) => {
    expect(() => parsePredicate(requires)).toThrow(expect.objectContaining({ offset }));
  });

  test('that does not parse keeps its gate closed, whatever its text', async () => {
    const pieces = fc.constantFrom(
      'a',
      '.',
      '(',
      ')',
      '!',
      '&&',
      '||',
      '==',
      '<',
      ' in ',
      '{',
      '}',
      ',',
      "'",
      '1',
      'null',
      '('.repeat(5000),
    );
    const closed = fc.property(fc.string({ unit: pieces }), (requires) => {
      const { isOpen, fault } = readGate(requires, RECORD);
      return fault === undefined || !isOpen;
    });
    await fc.assert(closed, { seed: 1, numRuns: 2000 });
  });
});

describe('a tool gate', async () => {
  const contract = await operationOn('', {
    types:
      '@Confiqure.Setting @Confiqure.ToolGate(tool = "go", requires = "ready", message = "Not yet.") class Shop { Boolean ready; }',
  });
  const record = (ready: boolean) => ({
    kind: 'record' as const,
    object: 'Shop',
    values: JSON.stringify({ ready }),
  });

  test('reads the latest record, and shows its operands', () => {
    const calls = callsOf(contract, [go({}), record(true), go({}), record(false), go({})]);
    expect(calls.map(errorsOf)).toEqual([['gate_closed'], [], ['gate_closed']]);
    expect(calls[2]).toMatchObject({
      findings: [{ message: 'Not yet.' }],
      gates: [{ event: 3, operands: [{ path: 'ready', value: 'false' }] }],
    });
  });

  test('is unknown in a recording', () => {
    const call = lastCall(contract, [go({})], { kind: 'recording' });
    expect([call.verdict, warningsOf(call)]).toEqual(['accepted', ['not_recorded']]);
  });
});
