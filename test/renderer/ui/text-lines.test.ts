import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { excerptOf, jsonLines, plainLines } from '../../../renderer/ui/text-lines.ts';

function printed(text: string) {
  return [...jsonLines(text)].map(
    ({ depth, tokens }) =>
      '  '.repeat(depth) +
      tokens.map((t) => (t.spaceBefore ? ' ' : '') + text.slice(t.start, t.end)).join(''),
  );
}

describe('jsonLines', () => {
  test.each([
    ['{"id":9007199254740993,"price":19.90}', '{ "id": 9007199254740993, "price": 19.90 }'],
    ['\r\n[ 1E+3 ,\t-0.0, {}, [] ]\n', '[1E+3, -0.0, {}, []]'],
    ['{"a":1,"a":"\\u00e9"}', '{ "a": 1, "a": "\\u00e9" }'],
    ['"{[,"', '"{[,"'],
  ])('keeps every token of %j', (text, expected) => {
    expect(printed(text)).toEqual([expected]);
  });

  test('breaks only the containers that are too long for a line', () => {
    const name = 'x'.repeat(60);
    expect(printed(`[{"name":"${name}","size":{"w":1,"h":2}},[]]`)).toEqual([
      '[',
      '  {',
      `    "name": "${name}",`,
      '    "size": { "w": 1, "h": 2 }',
      '  },',
      '  []',
      ']',
    ]);
  });

  test('tells keys from strings', () => {
    const [line] = jsonLines('{"a" : "b:", "c": [null, 1]}');
    const kinds = line.tokens.map(({ kind }) => kind).filter((kind) => kind !== 'punctuation');
    expect(kinds).toEqual(['key', 'string', 'key', 'keyword', 'number']);
  });

  test('prints any JSON as the same value', async () => {
    await fc.assert(
      fc.property(fc.json(), (text) => {
        expect(JSON.parse(printed(text).join('\n'))).toEqual(JSON.parse(text));
      }),
      { seed: 1 },
    );
  });
});

describe('excerptOf', () => {
  const text = Array.from({ length: 1000 }, (_, line) => `line ${line}`).join('\n');

  test('reads no further than it shows', () => {
    const lines = plainLines(text);
    expect(excerptOf({ [Symbol.iterator]: () => ({ next: () => lines.next() }) }, 3)).toMatchObject(
      { lines: { length: 3 }, hasEarlier: false, hasLater: true },
    );
    expect(text.slice(lines.next().value.start)).toMatch(/^line 4\n/);
  });

  test.each([0, 7, 8, 500, 999])('takes in line %i when it has the focus', (line) => {
    const focus = text.indexOf(`line ${line}`);
    const { lines, hasEarlier } = excerptOf(plainLines(text), 8, focus);
    expect(lines.map(({ start }) => start)).toContain(focus);
    expect(lines.length).toBeLessThanOrEqual(8);
    expect(hasEarlier).toBe(line >= 8);
  });
});
