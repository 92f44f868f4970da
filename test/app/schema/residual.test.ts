import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { parseJson } from '../../../app/json/parse.ts';
import { checkAgainstSchema } from '../../../app/schema/residual.ts';

test.each([
  [{ multipleOf: 0.01 }, '19.90', []],
  [
    { properties: { a: { format: 'ipv4' } } },
    '{"a":"x"}',
    [{ path: '/a', message: 'must match format "ipv4"' }],
  ],
  [{ not: { const: 1 } }, '1', [{ path: '', message: 'is a value that the schema rules out' }]],
  [
    { anyOf: [{ required: ['a'] }, { required: ['b'] }] },
    '{}',
    [{ path: '', message: expect.stringMatching(/anyOf.*'a'.*'b'/) }],
  ],
  [
    { required: ['constructor'] },
    '{}',
    [{ path: '', message: "must have required property 'constructor'" }],
  ],
  [
    { pattern: '(' },
    '"x"',
    [{ path: '', message: expect.stringContaining('its schema is broken') }],
  ],
])('%j on %s', (schema, value, faults) => {
  expect(checkAgainstSchema(JSON.stringify(schema), parseJson(value))).toEqual(faults);
});

test('Ajv loads on the first check, and not before', () => {
  const script = `
    const { checkAgainstSchema } = await import('./app/schema/residual.ts');
    const { cache } = (await import('node:module')).createRequire(import.meta.url);
    const hasAjv = () => Object.keys(cache).some((path) => path.includes('ajv'));
    console.log(hasAjv(), checkAgainstSchema('{}', 1).length, hasAjv());`;
  expect(
    execFileSync(process.execPath, ['--input-type=module', '-e', script], {
      encoding: 'utf8',
      env: { ...process.env, FORCE_COLOR: '0' },
    }),
  ).toBe('false 0 true\n');
});
