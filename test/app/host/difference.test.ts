import { expect, test } from 'vitest';
import { differencesBetween } from '../../../app/host/difference.ts';

test.each([
  ['{"a":1.50,"b":2}', '{"b":2,"a":1.5}', []],
  ['null', '', []],
  ['"done"', 'done', []],
  ['[9007199254740993]', '[9007199254740992]', [['/0', '9007199254740993', '9007199254740992']]],
  ['{"a/b":[1]}', '{"a/b":[1,{}]}', [['/a~1b/1', undefined, '{}']]],
  ['{"constructor":null}', '{}', [['/constructor', 'null', undefined]]],
  ['[]', '{}', [['', '[]', '{}']]],
])('%s against %s', (recorded, live, expected) => {
  const found = differencesBetween({ kind: 'json', text: recorded }, { kind: 'text', text: live });
  expect(found?.map((one) => [one.path, one.recorded, one.live])).toEqual(expected);
});

test('an error differs from a result as a whole', () => {
  expect(
    differencesBetween({ kind: 'error', text: 'Down' }, { kind: 'text', text: '{"a":1}' }),
  ).toEqual([{ path: '', recorded: '{"error":"Down"}', live: '{"a":1}' }]);
});
