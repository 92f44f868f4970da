import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { exportContract } from '../../../app/export/export-contract.ts';
import { schemaCases } from './arbitraries.ts';
import { contractOf, judge, validatorOf } from './support.ts';

const RUNS = { seed: 20270102, numRuns: 200 };

test('the engine and the exported schema agree on a tool that JSON Schema declares', async () => {
  const seen = { accepted: 0, refused: 0 };
  await fc.assert(
    fc.property(schemaCases, ({ schema, calls }) => {
      const contract = contractOf(schema);
      const fits = validatorOf(
        JSON.parse(exportContract(contract, 'anthropic').text)[0].input_schema,
      );
      for (const args of calls) {
        const { body, errors } = judge(contract, args);
        seen[body === undefined ? 'refused' : 'accepted']++;
        // Null on an optional property counts as absent, which is the one place where the two differ.
        if (fits(args) && !JSON.stringify(args).includes('null'))
          expect(errors, JSON.stringify(args)).toEqual([]);
        if (body === undefined) continue;
        expect(fits(JSON.parse(body)), `${JSON.stringify(args)} gave ${body}`).toBe(true);
        // Conversion is idempotent: its own output passes with nothing left to convert.
        const again = judge(contract, body);
        expect(again.body).toBe(body);
        expect(again.findings.map(({ code }) => code)).not.toContain('converted');
      }
    }),
    RUNS,
  );
  expect(Math.min(seen.accepted, seen.refused)).toBeGreaterThan(RUNS.numRuns / 2);
});
