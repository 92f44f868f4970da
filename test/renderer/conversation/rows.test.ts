import { expect, test } from 'vitest';
import { holdsSpan, rowsOf, wholeEvent } from '../../../renderer/conversation/rows.ts';

const user = { kind: 'user', text: 'Hello' };
const call = (delay?: number) => ({
  kind: 'call',
  function: 'f',
  arguments: '{}',
  result: { kind: 'json', text: '1', delay },
});

function rowsFor(events, { context = {}, frames = [] } = {}) {
  return rowsOf({ id: 'c', kind: 'scenario', context, events }, { calls: [], frames });
}

function outline(rows) {
  return rows.map((row) => `${row.kind} ${row.index ?? row.toolClass ?? ''}`.trim());
}

test('a frame stands before the call that brings it in', () => {
  const frames = [{ toolClass: 'Opened' }, { toolClass: 'Asked', event: 1 }];
  const rows = rowsFor([user, call()], {
    context: { toolClass: 'Opened', endUser: 'sam' },
    frames,
  });
  expect(outline(rows)).toEqual(['context', 'frame Opened', 'message 0', 'frame Asked', 'call 1']);
});

test('parallel calls keep their results', () => {
  expect(outline(rowsFor([call(1), call(), user]))).toEqual(['call 0', 'call 1', 'message 2']);
});

test('a result that comes after a message stands there, and holds its own evidence', () => {
  const rows = rowsFor([call(2), call(), user, user]);
  expect(outline(rows)).toEqual(['call 0', 'call 1', 'message 2', 'lateResult 0', 'message 3']);
  expect(outline(rows.filter((row) => holdsSpan(row, wholeEvent(0))))).toEqual(['lateResult 0']);
});

test('a result that is due after the end still shows', () => {
  expect(outline(rowsFor([call(9), user]))).toEqual(['call 0', 'message 1', 'lateResult 0']);
});
