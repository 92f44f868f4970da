import { describe, expect, test } from 'vitest';
import { ARGUMENT_LIMITS, parseJson, tryParseJson } from '../../../app/json/parse.ts';
import { stringifyJson } from '../../../app/json/value.ts';

describe('parseJson', () => {
  test.each([
    '9007199254740993',
    '{"price":19.90,"big":[1e400,-0,1E2,0.0000001],"plain":12}',
    '{"__proto__":{"a":1.0},"constructor":null}',
    '{"path":"C:\\\\","a":1,"a":2}',
  ])('writes %s back unchanged', (text) => {
    expect(stringifyJson(parseJson(text))).toBe(text);
  });

  test.each([
    ['{"a":1,"a":1}', 'the key "a" is repeated'],
    ['{"a\\\\":1,"a\\\\":2}', 'is repeated'],
    [`${'['.repeat(201)}${']'.repeat(201)}`, 'deeper than 200'],
    ['{"a":', 'it ends too early'],
    ['{}{}', 'more text follows'],
  ])('refuses the arguments %s', (text, cause) => {
    expect(() => parseJson(text, ARGUMENT_LIMITS)).toThrow(cause);
    expect(tryParseJson(text, ARGUMENT_LIMITS)).toBeUndefined();
  });

  test('names the line and column of a fault', () => {
    expect(() => parseJson('{\n  "a": 1\n  "b": 2}')).toThrow(
      expect.objectContaining({ line: 3, column: 3, message: 'a comma was expected' }),
    );
  });
});
