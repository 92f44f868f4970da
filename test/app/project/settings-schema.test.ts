import { readFileSync } from 'node:fs';
import { Ajv } from 'ajv';
import { expect, it } from 'vitest';
import { settingsJsonSchema } from '../../../app/project/settings/schema.ts';

it('is published as the console reads it', () => {
  expect(JSON.parse(readFileSync('docs/toolclass.schema.json', 'utf8'))).toEqual(
    settingsJsonSchema(),
  );
});

it('accepts the manual’s example, and judges known and other functions alike', () => {
  const isValid = new Ajv().compile(settingsJsonSchema([['send', ['/body']]]));
  const example = /```json\n([^`]+)/.exec(readFileSync('docs/settings.md', 'utf8'))![1];
  expect(isValid(JSON.parse(example))).toBe(true);
  expect(isValid({ grounding: { send: { '/body': 'ids' } } })).toBe(true);
  expect(isValid({ grounding: { send: { '/body': 'off' } } })).toBe(false);
  expect(isValid({ grounding: { other: { '/body': 'off' } } })).toBe(false);
});
