import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mostly } from '../schema/arbitraries.ts';
import { judge, validatorOf } from '../schema/support.ts';
import { act, exported, javaContract } from './support.ts';

interface Sample {
  type: string;
  values: fc.Arbitrary<unknown>;
}

const leaf = (type: string, ...values: unknown[]): Sample => ({
  type,
  values: mostly(fc.constantFrom(...values)),
});

const LEAVES = [
  leaf('String', 'a', 12),
  leaf('Integer', 1, '12'),
  leaf('Byte', 127, 128),
  leaf('BigDecimal', 19.9, '19.90'),
  leaf('Boolean', true, 'False'),
  leaf('Character', 'a', 'ab'),
  leaf('UUID', '123e4567-e89b-12d3-a456-426614174000'),
  leaf('LocalDate', '2028-02-29', '2027-02-29'),
  leaf('Instant', '2027-03-01T09:30:00Z', '2027-03-01T09:30:00'),
  leaf('Colour', 'RED', 'blue'),
  leaf('Tree', { size: 1 }, { size: '2', parts: [{ size: 3 }] }, { size: 1, other: 2 }),
];
const TYPES = 'enum Colour { RED, BLUE } record Tree(int size, List<Tree> parts) {}';

const { sample } = fc.letrec<{ sample: Sample }>((tie) => ({
  sample: fc.oneof(
    { maxDepth: 2 },
    { arbitrary: fc.constantFrom(...LEAVES), weight: 4 },
    fc.tuple(fc.constantFrom('List', 'Set'), tie('sample')).map(([name, item]) => ({
      type: `${name}<${item.type}>`,
      values: mostly(fc.array(item.values, { maxLength: 3 })),
    })),
    tie('sample').map((value) => ({
      type: `Map<Colour, ${value.type}>`,
      values: fc.dictionary(fc.constantFrom('RED', 'blue'), value.values, {
        noNullPrototype: true,
      }),
    })),
  ),
}));

const cases = fc.tuple(sample, sample).chain(([a, b]) =>
  fc.record({
    source: fc.constant(`record In(@NotNull ${a.type} a, ${b.type} b) {} ${TYPES}`),
    calls: fc.array(
      fc.record({ a: a.values, b: b.values }, { requiredKeys: ['a'], noNullPrototype: true }),
      { minLength: 8, maxLength: 8 },
    ),
  }),
);

test('the engine and the exported schemas agree on a Java operation', async () => {
  const seen = { accepted: 0, refused: 0 };
  await fc.assert(
    fc.asyncProperty(cases, async ({ source, calls }) => {
      const contract = await javaContract(act(), source);
      const fits = validatorOf(exported(contract, 'anthropic').json[0].input_schema);
      const strict = exported(contract, 'openai-strict');
      const fitsStrictly = strict.losses.includes('only described')
        ? () => false
        : validatorOf(strict.json[0].function.parameters);
      for (const args of calls) {
        const { body, errors } = judge(contract, args);
        seen[body === undefined ? 'refused' : 'accepted']++;
        if (fits(args) || fitsStrictly(args)) expect(errors, JSON.stringify(args)).toEqual([]);
        if (body === undefined) continue;
        expect(fits(JSON.parse(body)), `${JSON.stringify(args)} gave ${body}`).toBe(true);
        // Conversion is idempotent: its own output passes with nothing left to convert.
        const again = judge(contract, body);
        expect(again.body).toBe(body);
        expect(again.findings.map(({ code }) => code)).not.toContain('converted');
      }
    }),
    { seed: 20270102, numRuns: 150 },
  );
  expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan(100);
});
