import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffContracts } from '../../../app/export/diff/diff-contracts.ts';
import { exportContract } from '../../../app/export/export-contract.ts';
import { UserError } from '../../../app/user-error.ts';
import { schemaCases, strayValues } from './arbitraries.ts';
import { contractOf, judge } from './support.ts';

const KEYWORDS =
  'type enum const anyOf oneOf allOf not $ref $id items prefixItems properties required additionalProperties patternProperties propertyNames unevaluatedProperties pattern multipleOf nullable dependencies __proto__'.split(
    ' ',
  );
const values = fc.oneof(
  strayValues,
  fc.constantFrom<unknown>(
    '#',
    '#/properties/a',
    '#/$defs',
    '#/%',
    '(',
    false,
    'object',
    [{}],
    [{ $ref: '#' }],
    { $ref: '#' },
  ),
);
const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...KEYWORDS), values), {
  minLength: 1,
  maxLength: 3,
});

function objectsIn(value: any): object[] {
  if (typeof value !== 'object' || value === null) return [];
  return [...(Array.isArray(value) ? [] : [value]), ...Object.values(value).flatMap(objectsIn)];
}

test('a mutated schema is refused by name, or else judged, exported and compared', async () => {
  let read = 0;
  await fc.assert(
    fc.property(schemaCases, edits, ({ schema, calls }, changes) => {
      const mutated = JSON.parse(JSON.stringify(schema));
      const objects = objectsIn(mutated);
      for (const [index, keyword, value] of changes) {
        Object.defineProperty(objects[index % objects.length]!, keyword, {
          value,
          enumerable: true,
          configurable: true,
        });
      }
      let contract;
      try {
        contract = contractOf(mutated, mutated);
      } catch (error) {
        expect(error).toBeInstanceOf(UserError);
        expect(String(error)).toContain('schema of act');
        return;
      }
      read++;
      for (const args of calls) judge(contract, args);
      for (const target of ['anthropic', 'openai-strict', 'gemini', 'mcp'] as const)
        JSON.parse(exportContract(contract, target).text);
      expect(diffContracts(contract, contractOf(mutated, mutated))).toEqual([]);
    }),
    { seed: 20270102, numRuns: 400 },
  );
  expect(read).toBeGreaterThan(100);
});
