import { expect, test } from 'vitest';
import { functionsOf } from '../../../app/contract/functions.ts';
import { checkReply } from '../../../app/engine/reply.ts';
import { misshapenReply, sampleReply } from '../../../app/simulation/answers/sample.ts';
import { operationOn, schemaContract } from '../engine/support.ts';
import { shop } from './support.ts';

const wide = await operationOn('', {
  returns: 'Out',
  types: `enum Kind { A, B }
    class Out { @NotNull UUID id; @NotNull Instant at; @NotNull LocalDate day; @NotNull Duration wait; byte tiny; char mark;
      @NotNull @JsonFormat(pattern = "dd/MM/yy") LocalDate due; @NotNull @JsonFormat(pattern = "EEE, d MMM yyyy 'at' hh:mm[:ss] a XXX") Date sent;
      @NotNull Map<Kind, BigDecimal> totals; @NotNull Map<Long, Set<String>> tags; List<Out> children; @Confiqure.Secret String token; }`,
});
const bounded = schemaContract(
  {},
  {
    type: 'object',
    required: ['low', 'step', 'code', 'items'],
    properties: {
      low: { type: 'number', maximum: -500 },
      step: { type: 'integer', minimum: 1000, multipleOf: 25 },
      code: { type: 'string', minLength: 20, maxLength: 20 },
      items: { type: 'array', minItems: 5, items: { anyOf: [{ type: 'null' }, { const: 7 }] } },
      odd: { type: 'string', pattern: '^\\d{30}$' },
    },
  },
);
const targets = [shop.contract, wide, bounded]
  .flatMap((contract) => [...functionsOf(contract).values()])
  .filter(({ operation }) => operation.output && operation.name !== 'verify');

test.each(targets)(
  'a sample of $operation.output.label passes the check, and a wrong shape fails it',
  (target) => {
    for (let seed = 0; seed < 20; seed++) {
      expect(checkReply(sampleReply(target, '{}', seed), target).status).toBe('ok');
      expect(checkReply(misshapenReply(target, '{}', seed), target).status).toBe(
        'unexpected_shape',
      );
    }
  },
);

test('a sample follows from its seed and its body, and repeats what it was asked about', () => {
  const target = functionsOf(shop.contract).get('CatalogTool__setPrice')!;
  const sample = (seed: number) => sampleReply(target, '{"sku":"A-1","price":19.90}', seed)!.text;
  expect(sample(1)).toBe(sample(1));
  expect(sample(1)).not.toBe(sample(2));
  expect(sample(1)).toMatch(/"sku":"A-1".*"price":19\.90,/);
});
