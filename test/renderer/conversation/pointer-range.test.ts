import { expect, test } from 'vitest';
import { rangeOfPointer } from '../../../renderer/conversation/pointer-range.ts';

const reply = '{"total":"9.50","lines":[{"total":1},{"a/b":19.90}],"0":true}';

test.each([
  ['/total', '"9.50"', 9],
  ['/lines/0/total', '1', 34],
  ['/lines/1/a~1b', '19.90', 44],
  ['/0', 'true', 56],
  ['/lines/1/missing', '{', 37],
  ['', '{', 0],
])('%j is at %s', (pointer, token, start) => {
  expect(rangeOfPointer(reply, pointer)).toEqual({ start, end: start + token.length });
  expect(reply.startsWith(token, start)).toBe(true);
});

test('text that is not JSON has no place for a pointer', () => {
  expect(rangeOfPointer('<html>502</html>', '')).toBeUndefined();
});
