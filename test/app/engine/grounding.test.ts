import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { emptyContract } from '../../../app/contract/contract.ts';
import type { ConversationEvent } from '../../../app/conversation/conversation.ts';
import { needleOf } from '../../../app/engine/grounding/match.ts';
import { isIdName, isIdShape } from '../../../app/engine/grounding/rules.ts';
import {
  assistant,
  callsOf,
  errorsOf,
  go,
  json,
  lastCall,
  operationOn,
  schemaContract,
  user,
  warningsOf,
} from './support.ts';

const contract = await operationOn(
  `/** Such as EX-100. */ String sku; String text; Long orderId; Integer count; LocalDate day; Map<String, Integer> tags;`,
  { returns: 'List<Object>' },
);
const evidenceOf = (events: ConversationEvent[]) =>
  lastCall(contract, events).arguments[0]?.evidence;

describe('a match', () => {
  test.each([
    ['Restock T-410.', 'T-410', 'T-410'],
    ['the usual (t-410), please', 'T-410', 't-410'],
    ['T-410—thanks', 'T-410', 'T-410'],
    ['_T-410_', 'T-410', 'T-410'],
    ['order W88', '#W88', 'W88'],
    ['a   the blue\n   mug', 'blue mug', 'blue\n   mug'],
    ['the Baker’s tray', "Baker's tray", 'Baker’s tray'],
    ['the “Morning” mug', "'Morning' mug", '“Morning” mug'],
    ['ﬁne cafe\u0301 cups', 'café cups', 'cafe\u0301 cups'],
    ['ＭＵＧ–１２', 'MUG-12', 'ＭＵＧ–１２'],
    ['HAUPTSTRASSE 5', 'Hauptstraße 5', 'HAUPTSTRASSE 5'],
    ['İzmir ΟΔΟΣ', 'οδος', 'ΟΔΟΣ'],
    ['青いマグカップを探して', 'マグカップ', 'マグカップ'],
    ['注文T-410を', 'T-410', 'T-410'],
    ['a blue-green mug', 'blue', 'blue'],
    ["kim@shop.example's order", 'kim@shop.example', 'kim@shop.example'],
    ["to 'kim@shop.example'", 'kim@shop.example', 'kim@shop.example'],
    ['Mail kim@shop.example.', 'kim@shop.example', 'kim@shop.example'],
  ])('in %j finds %j', (said, text, highlighted) => {
    const { start, end } = evidenceOf([user(said), go({ text })])!;
    expect(said.slice(start, end)).toBe(highlighted);
  });

  test.each([
    ['T-410', 'T-41'],
    ['MUG-BLU-12', 'MUG-BLU'],
    ['MUG-BLU-12', 'BLU-12'],
    ['Can you', 'CA'],
    ['mei_kovacs_8020', 'Mei'],
    ['a mug', 'm.g'],
    ['привет', 'при'],
    ['19.77', '77'],
    ['o’neil@shop.example', 'neil@shop.example'],
    ['jo.kim@shop.example', 'kim@shop.example'],
    ['kim@shop.example.org', 'kim@shop.example'],
  ])('in %j does not find %j', (said, text) => {
    expect(errorsOf(lastCall(contract, [user(said), go({ text })]))).toEqual(['ungrounded /text']);
  });

  test('in a result reads through its escapes, and points into its raw text', () => {
    const text = String.raw`["one\ntwo", "caf\u00e9 \"Noir\""]`;
    const evidence = evidenceOf([
      go({}, { result: { kind: 'text', text } }),
      go({ text: 'Café "Noir"' }),
    ])!;
    expect(evidence).toMatchObject({ from: 'result', event: 0 });
    expect(text.slice(evidence.start, evidence.end)).toBe(String.raw`caf\u00e9 \"Noir\"`);
  });

  test.each([
    ['after a label', String.raw`Found: {"name": "Mr\nJos\u00e9"}`, 'José', String.raw`Jos\u00e9`],
    [
      'inside a string',
      String.raw`{"body": "{\"name\": \"Mr\\nJos\\u00e9\"}"}`,
      'José',
      String.raw`Jos\\u00e9`,
    ],
    [
      'with a backslash',
      String.raw`"[\"CORP\\\\tom\"]"`,
      String.raw`CORP\tom`,
      String.raw`CORP\\\\tom`,
    ],
    [
      'beside such a string',
      String.raw`["{\"a\":1}", "CORP\\tom"]`,
      String.raw`CORP\tom`,
      String.raw`CORP\\tom`,
    ],
    ['or in none', String.raw`Saved to C:\temp`, String.raw`C:\temp`, String.raw`C:\temp`],
  ])('is found in JSON %s', (_name, result, text, highlighted) => {
    const { start, end } = evidenceOf([
      go({}, { result: { kind: 'error', text: result } }),
      go({ text }),
    ])!;
    expect(result.slice(start, end)).toBe(highlighted);
  });

  test('is the earliest, and may be in the opening context', () => {
    const call = lastCall(contract, [user('T-1'), go({ sku: 'T-1' })], {
      context: { intent: 'Looking at T-1' },
    });
    expect(call.arguments[0]?.evidence).toEqual({
      from: 'context',
      field: 'intent',
      start: 11,
      end: 14,
    });
  });

  test('is the same in a conversation long enough to be indexed', () => {
    const filler = Array.from({ length: 300 }, (_, index) => user(`note N-${index} 青いマグ`));
    const calls = callsOf(contract, [
      ...filler,
      go({ sku: 'N-29' }),
      go({ text: 'マグ' }),
      go({ sku: 'N-300' }),
    ]);
    expect(calls.map((call) => call.arguments[0]?.evidence)).toMatchObject([
      { event: 29 },
      { event: 0 },
      undefined,
    ]);
  });

  const words = fc.string({
    unit: fc.constantFrom(...Array.from('aZ9 \n-_#"’\\éßя青ｱ😀ﬁ\u0301')),
    maxLength: 12,
  });

  test('is never lost to the index', async () => {
    const filler = Array.from({ length: 201 }, () => user('...'));
    const agrees = fc.property(words, words, words, (before, text, after) => {
      const said = user(before + text + after);
      expect(evidenceOf([said, ...filler, go({ text })])).toEqual(evidenceOf([said, go({ text })]));
    });
    await fc.assert(agrees, { seed: 1, numRuns: 1000 });
  });

  test('always has a span that holds the value', async () => {
    const holds = fc.property(words, words, words, (before, text, after) => {
      const said = `${before} ${text} ${after}`;
      const evidence = evidenceOf([user(said), go({ text })]);
      const folded = (value: string) => needleOf(`|${value}`, false).text.replaceAll('"', "'");
      fc.pre(evidence !== undefined);
      expect(folded(said.slice(evidence.start, evidence.end))).toBe(
        folded(needleOf(text, false).text),
      );
    });
    await fc.assert(holds, { seed: 1, numRuns: 2000 });
  });
});

describe('a miss', () => {
  const found = go({}, { result: json([{ sku: 'MUG-BLU-12' }]) });
  const echoed = go(
    { text: 'find ZX-9' },
    { result: { kind: 'error', text: 'No ZX-9; try MUG-1' } },
  );

  test.each<[string, ConversationEvent[], string, ConversationEvent[]?]>([
    ['nowhere', [found], 'ZX-9'],
    ['assistant_only', [assistant('ZX-9?'), user('yes')], 'ZX-9'],
    ['instructions_only', [{ kind: 'system', text: 'Like ZX-9' }, assistant('ZX-9?')], 'ZX-9'],
    ['instructions_only', [], 'EX-100'],
    ['echo_only', [echoed, assistant('There is no ZX-9.')], 'ZX-9'],
    ['unexpected_shape_only', [go({}, { result: json({ sku: 'ZX-9' }) })], 'ZX-9'],
    ['later', [], 'MUG-BLU-12', [found]],
    ['later', [{ ...found, result: { ...found.result!, delay: 1 } }], 'MUG-BLU-12'],
    ['nowhere', [], 'ZX-9', [echoed, assistant('ZX-9 is gone')]],
  ])('is %s (case %#)', (hint, before, sku, after = []) => {
    const call = callsOf(contract, [...before, go({ sku }), ...after]).find(
      ({ event }) => event === before.length,
    )!;
    expect(call.findings).toMatchObject([{ code: 'ungrounded', severity: 'error', hint }]);
  });

  test.each(['MUG-BLU-13', 'MUG-BLU', 'MUGBLU12', 'NUG-BLU-12'])(
    'of %s suggests what was seen',
    (sku) => {
      const { findings } = lastCall(contract, [found, go({ sku })]);
      expect(findings).toMatchObject([
        { hint: 'near_match', suggestion: 'MUG-BLU-12', seenAt: { event: 0 } },
      ]);
    },
  );

  test.each([
    ['DE89370400440532013000', 'DE89 3704 0044 0532 0130 00'],
    ['2025550143', '(202) 555-0143'],
    ['+442079460958', '+44 20 7946 0958'],
    ['4111-1111-1111-1111', '4111111111111111'],
  ])('of %s suggests the same number in its own groups', (text, suggestion) => {
    const { findings } = lastCall(contract, [
      user(`Use mine (${suggestion}), or ${suggestion}.`),
      go({ text }),
    ]);
    expect(findings).toMatchObject([{ hint: 'near_match', suggestion }]);
  });

  test('does not spread: the result of a rejected call vouches for other values', () => {
    expect(callsOf(contract, [echoed, go({ sku: 'MUG-1' })]).map(({ verdict }) => verdict)).toEqual(
      ['rejected', 'accepted'],
    );
  });

  test.each([{ kind: 'recording' as const }, { startsMidway: true }])(
    'is uncertain in %j',
    (more) => {
      const call = lastCall(contract, [go({ sku: 'ZX-9' })], more);
      expect([call.verdict, warningsOf(call)]).toEqual(['accepted', ['not_recorded /sku']]);
    },
  );
});

describe('what is checked', () => {
  test('ids and map keys are; other numbers, dates, empty text and secret references are not', () => {
    const args = {
      sku: '',
      text: 'secret_ref:a',
      orderId: 78,
      count: 40,
      day: '2027-03-01',
      tags: { sale: 1, outlet: 2 },
    };
    const call = lastCall(contract, [user('Order 77: 40 on sale'), go(args)]);
    expect(errorsOf(call)).toEqual(['ungrounded /orderId', 'ungrounded /tags/outlet']);
    expect(call.arguments.find(({ path }) => path === '/count')).toMatchObject({
      grounding: 'exempt',
      evidence: { from: 'user' },
    });
  });

  test.each([
    ['strict', ['ungrounded /sku', 'ungrounded /text']],
    ['ids', ['ungrounded /sku']],
    ['report', []],
  ] as const)('under %s', (grounding, errors) => {
    expect(
      errorsOf(lastCall(contract, [go({ sku: 'blue', text: 'Hello' })], { grounding })),
    ).toEqual(errors);
  });

  test("a property's own policy wins, and covers what is below it", () => {
    const declared = schemaContract({ type: 'object' });
    declared.toolClasses[0]!.operations[0]!.propertyPolicies = {
      '/lines': 'report',
      '/lines/*/name': 'strict',
    };
    const call = lastCall(declared, [go({ lines: [{ id: 'x', name: 'y' }], id: 'z' })]);
    expect(errorsOf(call)).toEqual(['ungrounded /lines/0/name', 'ungrounded /id']);
  });

  test('with no contract, ids are still grounded', () => {
    const call = lastCall(emptyContract(), [user('hello'), go({ user: { id: 7 }, city: 'Leeds' })]);
    expect([errorsOf(call), warningsOf(call)]).toEqual([
      ['ungrounded /user/id'],
      ['no_contract', 'ungrounded /city'],
    ]);
  });

  test('names that mark an id', () => {
    const ids = [
      'id',
      'orderId',
      'order_ids',
      'userID',
      'itemIDs',
      'SKU',
      'uuid',
      'tracking_number',
      'id_list',
    ];
    const others = [
      'paid',
      'valid',
      'grid',
      'id_type',
      'page_number',
      'country_code',
      'phoneNumber',
    ];
    expect([...ids, ...others].filter(isIdName)).toEqual(ids);
  });

  test('shapes that mark an id', () => {
    const ids = ['#W0000000', 'gift_card_1', 'HAT001', '4WQ150', 'a@b.example', 'T-41', 'MAY4X2'];
    const others = [
      'Leeds',
      '12 Main St',
      '2027-03-01T09:00:00Z',
      '5pm',
      '11:30am',
      '10kg',
      '1h30m',
      'USD100',
      '3rd',
      '12-Mar-2027',
      'Q3-2027',
      'PT1H',
      '3月5日',
      '1234',
    ];
    expect([...ids, ...others].filter(isIdShape)).toEqual(ids);
  });
});

test.each([
  '100Mbps',
  '50bps',
  '5bn',
  '3nights',
  '2pax',
  '10h30',
  '15th-March',
  'last_30_days',
  '2027-W09-1',
  'Etc/GMT-5',
  '2027-03-01T09:00Z/2027-03-01T10:00Z',
  '2027-03-01T09:00Z/PT1H',
])('the date, time or amount %s is no id', (value) => expect(isIdShape(value)).toBe(false));

test.each([
  ['flight_number', true],
  ['routingNumber', true],
  ['imei', true],
  ['userid', true],
  ['paid', false],
  ['pageNumber', false],
])('whether %s names an id is %s', (name, isId) => expect(isIdName(name)).toBe(isId));

describe('digits beside a separator', () => {
  const errorsFor = (source: ConversationEvent, orderId: number) =>
    errorsOf(lastCall(contract, [source, go({ orderId })]));

  test.each([
    ['Refund $1,200 please', 200],
    ['Refund $1,200 please', 1],
    ['Refund $100,200, please', 200],
    ['USD 100,200,300', 300],
    ['about 100,200 euros', 100],
    ['a total of 100,200.50', 100],
    ['We sold 1,200 mugs.', 200],
    ['12,500', 500],
    ['250,000 units', 250],
    ['₹1,20,500', 20],
    ['19,99 €', 99],
    ['1.200,50 €', 50],
    ['CHF 1’200', 200],
    ['1\u202f200 mugs', 200],
  ])('in %j are part of a number, so there is no id %i', (said, id) => {
    expect(errorsFor(user(said), id)).toEqual(['ungrounded /orderId']);
  });

  test.each([
    ['ids 100,200,300', 200],
    ['cancel 101,102', 102],
    ['cancel 99,100,101', 99],
    ['orders 7,101', 101],
    ['IDs: 7,101', 7],
    ['#7,101', 101],
    ['cancel 7, 101', 101],
    ['cancel 1,2,3', 2],
    ['cancel 12,34', 34],
    ['cancel 1001,200', 200],
    ['cancel 100,200 $5 each', 200],
    ['$1,200 for order 200', 200],
    ['order 200,$15', 200],
    ['A-1,200', 200],
    ['rows [(7,200),(8,300)]', 7],
    ['WHERE id IN (7,200)', 200],
    ['{7,200}', 7],
  ])('in %j are a list that holds the id %i', (said, id) => {
    expect(errorsFor(user(said), id)).toEqual([]);
  });

  test.each([
    ['[7,200]', []],
    ['[{"ids":[null,7,200,"a"]}]', []],
    ['[-7,200]', []],
    [String.raw`["id,stock\n7,200\n8,5"]`, []],
    [String.raw`["7,200,mug"]`, []],
    ['[{"total":"1,200"}]', ['ungrounded /orderId']],
  ])('in the result %s give %j for the id 200', (text, errors) => {
    expect(errorsFor(go({}, { result: { kind: 'json', text } }), 200)).toEqual(errors);
  });

  test.each([
    ['sku,price\nMUG-12,15 USD', 'MUG-12'],
    ['price,sku\n$5,12A', '12A'],
    ['qty,sku\n5,100-MUG\n', '100-MUG'],
  ])('in %j do not swallow the id %s', (said, text) => {
    expect(errorsOf(lastCall(contract, [user(said), go({ text })]))).toEqual([]);
  });

  test('are found as a whole', () => {
    expect(errorsOf(lastCall(contract, [user('Refund $1,200.'), go({ text: '1,200' })]))).toEqual(
      [],
    );
  });
});

describe('the name of a standard', () => {
  test.each(
    `UTF-8 utf8 UTF-16LE ISO-8859-1 windows-1252 ISO8601 RFC3339 SHA-256 md5 AES-256-GCM HS256 base64 mp3
     H.264 video/mp4 IPv6 HTTP/1.1 TLSv1.3 OAuth2 x86_64 float32 html5 es-419 2FA B2B 5G COVID-19`.split(
      /\s+/,
    ),
  )('%s is no id', (value) => expect(isIdShape(value)).toBe(false));

  test.each(['UTF-9', 'ISO-4471', 'RFC-1042', 'SHA-77', 'MP31', 'H264X', 'A4', 'orders/mp3-77'])(
    'is not %s, which may be an id',
    (value) => expect(isIdShape(value)).toBe(true),
  );

  test('only warns under the ids policy, unless its property names an id', () => {
    const call = lastCall(schemaContract({ type: 'object' }), [
      user('Save it'),
      go({ encoding: 'UTF-8', sku: 'UTF-8' }),
    ]);
    expect([warningsOf(call), errorsOf(call)]).toEqual([
      ['ungrounded /encoding'],
      ['ungrounded /sku'],
    ]);
  });
});
