import { expect, test } from 'vitest';
import type { RecordedCheck } from '../../../app/conversation/conversation.ts';
import { errorsOf, go, javaContract, lastCall, user, warningsOf } from './support.ts';

const contract = await javaContract(`
  @Confiqure.Tool class T { @PostMapping("/go") public void go(@RequestBody In in) {} }
  @Confiqure.Tool class Check { @PostMapping("/verify") public Object verify(@RequestBody Object value) {} }
  @Confiqure.VerifiedBy(Check.class) class In { @Confiqure.VerifiedBy(Check.class) String code; }`);
const judge = (checks: RecordedCheck[], code = 'abc') =>
  lastCall(contract, [user('abc'), go({ code }, { checks })]);
const corrected = { path: '/code', ok: true, value: '"ABC"' };

test('with no answer, a check is not run, and the whole waits for its parts', () => {
  const call = judge([]);
  expect(call.verdict).toBe('accepted');
  expect(call.hostChecks).toMatchObject([
    {
      path: '/code',
      outcome: 'not_run',
      request: { path: '/verify', body: '{"field":"code","value":"abc"}' },
    },
    { path: '', outcome: 'not_run', request: undefined },
  ]);
});

test('a corrected field goes ahead, and the check on the whole sees the correction', () => {
  const call = judge([corrected, { path: '', ok: true }]);
  expect([call.request?.body, warningsOf(call)]).toEqual(['{"code":"ABC"}', ['corrected /code']]);
  expect(call.hostChecks[1]?.request?.body).toBe('{"field":"In","value":{"code":"ABC"}}');
});

test.each<[string, RecordedCheck[], string]>([
  ['a refusal', [{ path: '/code', ok: false, message: 'Expired.' }], 'host_refused /code'],
  ['a correction of the wrong type', [{ ...corrected, value: '[]' }], 'host_refused /code'],
  [
    'a corrected request',
    [corrected, { path: '', ok: true, value: '{"code":"X"}' }],
    'host_refused',
  ],
])('%s stops the call', (_name, checks, error) => {
  const call = judge(checks);
  expect([errorsOf(call), call.request]).toEqual([[error], null]);
});

test('a host is never asked about a call that has failed already', () => {
  expect(judge([], 'invented').hostChecks).toEqual([]);
});
