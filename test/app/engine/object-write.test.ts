import { expect, test } from 'vitest';
import type { CallEvent } from '../../../app/conversation/conversation.ts';
import { impactOf } from '../../../app/engine/impact.ts';
import { replay } from '../../../app/engine/replay.ts';
import { maskSecrets } from '../../../app/engine/secrets.ts';
import { call } from '../../support/shop.ts';
import { callsOf, errorsOf, go, javaContract, lastCall, scenario, user } from './support.ts';

const SOURCE = `
  @Confiqure.Tool class T { @PostMapping("/go") public void go(@RequestBody In in) {} }
  class In { String code; }
  @Confiqure.Setting @Confiqure.ToolGate(tool = "go", requires = "agreed && depot.bays > 1")
  class Shop {
    @NotNull @Confiqure.USZipCode String zip;
    @Confiqure.Gate(requires = "zip != null") @Confiqure.Consent(id = "t", text = "I agree.") Boolean agreed;
    @Confiqure.SectionGate(requires = "zip != null", message = "ZIP first.") Depot depot;
    @Confiqure.SystemOnly Integer discount;
    @Confiqure.Secret String token;
    String greeting;
  }
  class Depot { Integer bays; Integer docks; }
  @Confiqure.List class Supplier { @NotNull @Confiqure.Identity String code; Integer days; }
  @Confiqure.Facts(callback = "/facts") class Plan { String tier; }`;
const contract = await javaContract(SOURCE);
const save = (values: object, more?: Partial<CallEvent>) => call('Shop__save', values, more);
const zip = [user('02139'), save({ zip: '02139' })];

test('writes fill a record, which opens its own gates', () => {
  const trace = replay(
    contract,
    scenario([
      ...zip,
      go({}),
      save({ depot: { bays: '2' } }),
      save({ depot: { docks: 1 }, agreed: true }, { answer: 'accept' }),
      go({}),
    ]),
  );
  expect(trace.calls.map(errorsOf)).toEqual([[], ['gate_closed'], [], [], []]);
  expect(trace.records).toEqual({
    Shop: '{"zip":"02139","depot":{"bays":2,"docks":1},"agreed":true}',
  });
});

test.each([
  [{ zip: '123' }, 'invalid_value /zip'],
  [{ discount: 5 }, 'system_only /discount'],
  [{ agreed: true }, 'gate_closed /agreed'],
  [{ zip: '02139', depot: { bays: 2 } }, 'gate_closed /depot'],
])('the write %j is refused and changes nothing', (values, error) => {
  const trace = replay(contract, scenario([user('02139 123'), save(values, { answer: 'accept' })]));
  expect(errorsOf(trace.calls[0]!)).toEqual([error]);
  expect(trace.records).toBeUndefined();
});

test('only a click gives a consent', () => {
  const agree = save({ agreed: true });
  const trace = replay(contract, scenario([...zip, agree, user('yes'), agree]));
  expect(trace.calls.at(-1)).toMatchObject({
    verdict: 'unconfirmed',
    card: { text: 'I agree.', isConsent: true },
  });
  expect(trace.records).toEqual({ Shop: '{"zip":"02139"}' });
  expect(errorsOf(lastCall(contract, [...zip, save({ agreed: false })]))).toEqual([
    'invalid_value /agreed',
  ]);
});

test('a list refuses a second record with one identity, and changes the one that is named', () => {
  const trace = replay(
    contract,
    scenario([
      user('A-1, B-2 and C-3'),
      { kind: 'record', object: 'Supplier', values: '{"code":"A-1","days":3}' },
      call('Supplier__add', { code: 'A-1' }),
      call('Supplier__add', { days: 1 }),
      call('Supplier__add', { code: 'B-2', days: 9 }),
      call('Supplier__save', { code: 'C-3' }),
      call('Supplier__save', { code: 'A-1' }),
    ]),
  );
  expect(trace.calls.map(errorsOf)).toEqual([
    ['invalid_value /code'],
    ['missing_argument /code'],
    [],
    ['invalid_value /code'],
    [],
  ]);
  expect(trace.records).toEqual({ Supplier: '{"code":"A-1","days":3}' });
});

test('facts cannot be written', () => {
  expect(errorsOf(lastCall(contract, [call('Plan__save', {})]))).toEqual(['unknown_function']);
});

test('neither a written value nor a frame’s name becomes evidence', () => {
  const calls = callsOf(contract, [
    call('open_frame', { name: 'Supplier' }),
    save({ greeting: 'Ahoy there' }),
    go({ code: 'Ahoy there' }),
    go({ code: 'Supplier' }),
  ]);
  expect(calls.slice(2).map((one) => one.arguments[0]?.grounding)).toEqual([
    'ungrounded',
    'ungrounded',
  ]);
});

test('open_frame brings in a class or an object that exists', () => {
  const { calls, frames } = replay(
    contract,
    scenario([call('open_frame', { name: 'Nope' }), call('open_frame', { name: 'shop' })]),
  );
  expect(calls.map(errorsOf)).toEqual([['wrong_type /name'], []]);
  expect(frames).toEqual([{ toolClass: 'Shop', event: 1 }]);
});

test('a written secret is masked', () => {
  const { conversation } = maskSecrets(contract, scenario([save({ token: 'hunter2-hunter2' })]));
  expect(JSON.stringify(conversation)).not.toContain('hunter2');
});

test('an edit of the object shows in the impact on its writes', async () => {
  const edited = await javaContract(SOURCE.replace('USZipCode', 'Email'));
  expect(impactOf(contract, edited)(scenario(zip))).toMatchObject([{ effect: 'breaks' }]);
});
