import { describe, expect, test } from 'vitest';
import { emptyContract } from '../../../app/contract/contract.ts';
import type { Contract } from '../../../app/contract/contract.ts';
import type { ConversationEvent } from '../../../app/conversation/conversation.ts';
import { replay } from '../../../app/engine/replay.ts';
import { secretMask } from '../../../app/engine/secret-mask.ts';
import { maskSecrets, revealSecrets } from '../../../app/engine/secrets.ts';
import { assistant, go, json, operationOn, scenario, schemaContract, user } from './support.ts';

const contract = await operationOn('String name; Login login;', {
  returns: 'Session',
  types: `record Login(@Confiqure.Secret String apiKey, @Confiqure.Secret Integer pin) {}
    record Session(@Confiqure.Secret String token, String note) {}
    @Confiqure.Setting class Account { @Confiqure.Secret String password; }`,
});
const broken = await operationOn('String token; Missing login;');
const KEY = 'hunter2"é\\key';

test('a secret is masked wherever it stands, and revealed only in the body sent', () => {
  const conversation = scenario([
    user(`My key is ${KEY}, pin 4821`),
    go({ login: { apiKey: KEY, pin: 4821 } }, { result: json({ note: `Saved ${KEY}` }) }),
    assistant(`I used ${KEY}`),
  ]);
  const { conversation: masked, secrets } = maskSecrets(contract, conversation);
  const trace = replay(contract, conversation);
  expect(JSON.stringify([masked, trace])).not.toMatch(/hunter2|4821/);

  const { body } = trace.calls[0]!.request!;
  expect(body).toBe('{"login":{"apiKey":"secret_ref:apiKey","pin":"secret_ref:pin"}}');
  expect(JSON.parse(revealSecrets(body, secrets)).login.apiKey).toBe(KEY);
  expect(maskSecrets(contract, masked).conversation).toEqual(masked);
});

test.each([
  ['cut-off JSON', go('{"login":{"apiKey":"hunter2-key')],
  ['single quotes', go("{'name': 'Kim', 'login': {'apiKey': 'hunter2-key'}}")],
  ['bare keys', go('{login: {apiKey: "hunter2-key"}}')],
  ['a bare value', go('{"login": {"apiKey": hunter2-key}}')],
  ['keyword arguments', go("login(name='Kim', api_key='my hunter2')")],
  ['a form', go('name=Kim&apiKey=hunter2-key&pin=')],
  ['a query', go('https://shop.example/in?apiKey=hunter2-key')],
  ['a member of a member', go('login: apiKey: hunter2-key')],
  ['a quoted dict', go(`login="{'apiKey': 'hunter2-key'}"`)],
  ['an encoded dict', go({ login: "{'apiKey': 'hunter2-key'}" })],
  ['escaped quotes', go(String.raw`{\"login\": {\"apiKey\": \"hunter2-key\"}}`)],
  ['curly quotes', go('{“login”: {“apiKey”: “my hunter2”}}')],
  ['a stray quote', go('{"login": {"apiKey": "my"hunter2"}}')],
  ['a bare value with spaces', go('login:\n  apiKey: correct hunter2 (staple)\nname: Kim')],
  ['an element', go('<login><apiKey>my hunter2</apiKey></login>')],
  ['a named parameter', go('<parameter name="apiKey">hunter2-key</parameter>')],
  ['a cut-off parameter', go('<parameter=apiKey>\nhunter2-key')],
  ['a key and value in tags', go('<arg_key>apiKey</arg_key>\n<arg_value>hunter2-key</arg_value>')],
  ['a broken list', go("{'apiKey': ['a-key', 'hunter2-key']}")],
  ['a key', go({ login: { apiKey: 'hunter2-key' } }, { result: json({ 'hunter2-key': true }) })],
  ['a repeated key', go('{"login":{"apiKey":"hunter2-key","apiKey":"b"}}')],
  ['a misspelt property', go({ login: { api_key: 'hunter2-key' } })],
  ['a property at the wrong level', go({ apiKey: 'hunter2-key' })],
  ['a misspelt function', go({ login: { apiKey: 'hunter2-key' } }, { function: 'T_go' })],
  ['an encoded object', go({ login: '{"apiKey":"hunter2-key"}' })],
  ['an escaped spelling', go('{"login":{"apiKey":"hunter2\\u002dkey"}}')],
  ['a reply', go({}, { result: json({ token: 'hunter2-key' }) })],
  [
    'a record',
    { kind: 'record' as const, object: 'Account', values: '{"password":"hunter2-key"}' },
  ],
])('a secret in %s is masked', (_name, event) => {
  expect(JSON.stringify(maskSecrets(contract, scenario([event])).conversation)).not.toContain(
    'hunter2',
  );
});

test('a short secret does not damage longer words or keys', () => {
  const { conversation } = maskSecrets(
    contract,
    scenario([go({ name: 'rename', login: { apiKey: 'name' } })]),
  );
  expect(conversation.events).toMatchObject([
    { arguments: '{"name":"rename","login":{"apiKey":"secret_ref:apiKey"}}' },
  ]);
});

test('a new secret never takes a reference that is in use', () => {
  const events = ['secret_ref:apiKey', 'second-key'].map((apiKey) => go({ login: { apiKey } }));
  expect([...maskSecrets(contract, scenario(events)).secrets]).toEqual([
    ['secret_ref:apiKey-2', 'second-key'],
  ]);
});

describe('where a declaration is missing', () => {
  const masked = (under: Contract, event: ConversationEvent) =>
    JSON.stringify(maskSecrets(under, scenario([user('hunter2-key'), event])).conversation);

  test.each([
    ['a renamed operation', contract, go({ pin: 'hunter2-key' }, { function: 'Accounts__signIn' })],
    ['a lost tool class', emptyContract(), go({ login: { api_key: 'hunter2-key' } })],
    ['its reply', emptyContract(), go({}, { result: json({ accessToken: 'hunter2-key' }) })],
    ['an unresolved type', broken, go({ login: { password: 'hunter2-key' } })],
    ['a lost property', broken, go({ clientSecret: 'hunter2-key' })],
  ])('a name marks the secret of %s', (_name, under, event) => {
    expect(masked(under, event)).not.toContain('hunter2');
  });

  test.each([
    ['a property that is declared plain', broken, go({ token: 'hunter2-key' })],
    ['a name that only starts alike', broken, go({ login: { secretary: 'hunter2-key' } })],
    ['a JSON Schema tool', schemaContract({ type: 'object' }), go({ token: 'hunter2-key' })],
    ['another kind of tool', broken, go({ token: 'hunter2-key' }, { function: 'swap' })],
  ])('%s is left alone', (_name, under, event) => {
    expect(masked(under, event)).not.toContain('secret_ref');
  });
});

test.each([
  ['4111111111111111', 'Card 4111 1111 1111 1111.', 'Card secret_ref:apiKey.'],
  ['4111 1111 1111 1111', 'Card 4111-1111-1111-1111.', 'Card secret_ref:apiKey.'],
  ['493817', 'Code 493 817, order 1493 817', 'Code secret_ref:apiKey, order 1493 817'],
  ['open sesame&3', '401 on /in?key=open%20sesame%263', '401 on /in?key=secret_ref:apiKey'],
  ['open sesame&3', 'key=open+sesame%263', 'key=secret_ref:apiKey'],
  ['open sesame&3', '<p>open sesame&amp;3</p>', '<p>secret_ref:apiKey</p>'],
  ['X7K9Q2', 'Code x7k9q2, not ax7k9q2', 'Code secret_ref:apiKey, not ax7k9q2'],
  ['pk_live_abc', 'PK_LIVE_ABC or Pk_Live_Abc', 'secret_ref:apiKey or secret_ref:apiKey'],
  ['Übermut&3', 'üBERMUT&3 in %c3%9cbermut%263', 'secret_ref:apiKey in secret_ref:apiKey'],
  ['correct horse battery', 'Correct horse battery.', 'secret_ref:apiKey.'],
  ['Sunshine', 'Sunshine, as in sunshine', 'secret_ref:apiKey, as in sunshine'],
  ['Let me in', 'Please let me in: Let me in', 'Please let me in: secret_ref:apiKey'],
  ['493817', 'コードは４９３８１７です', 'コードはsecret_ref:apiKeyです'],
  ['café', String.raw`{'key': 'caf\u00e9'}`, "{'key': 'secret_ref:apiKey'}"],
  ['beef1234', String.raw`C:\ubeef1234`, String.raw`C:\usecret_ref:apiKey`],
  ['a4', 'a4, on A4 paper', 'secret_ref:apiKey, on A4 paper'],
])('the secret %j is masked in %j', (apiKey, said, masked) => {
  const { conversation } = maskSecrets(contract, scenario([user(said), go({ login: { apiKey } })]));
  expect(conversation.events[0]).toEqual(user(masked));
});

test.each([
  ['4821', '[4821.50,4821]', '[4821.50,"secret_ref:apiKey"]'],
  ['493 817', '[493817]', '["secret_ref:apiKey"]'],
  ['12345678', '[912345678]', '["9secret_ref:apiKey"]'],
])('masking %j among the numbers %s leaves valid JSON', (apiKey, text, masked) => {
  const call = go({ login: { apiKey } }, { result: { kind: 'json', text } });
  const { conversation } = maskSecrets(contract, scenario([call]));
  expect(conversation.events).toMatchObject([{ result: { text: masked } }]);
});

test.each([String.raw`ab\/cd+é=`, String.raw`ab/cd\u002B\u00E9=`, String.raw`ab/cd+\u00e9\u003d`])(
  'a secret is masked in text that quotes it as %s',
  (quoted) => {
    const mask = secretMask(new Map([['secret_ref:key', 'ab/cd+é=']]));
    expect(mask(`Bad body: {"key":"${quoted}"}`)).toBe('Bad body: {"key":"secret_ref:key"}');
  },
);

test('an argument that is a secret in another letter case is masked, and sent as it was', () => {
  const body = '{"name":"testuser1","login":{"apiKey":"TestUser1"}}';
  const conversation = scenario([user('I am testuser1'), go(body)]);
  const { secrets } = maskSecrets(contract, conversation);
  const masked = replay(contract, conversation).calls[0]!.request!.body;
  expect(masked).toBe(
    '{"name":"secret_ref:apiKey_recased","login":{"apiKey":"secret_ref:apiKey"}}',
  );
  expect(revealSecrets(masked, secrets)).toBe(body);
});

test.each([4096, 50_000])('a secret of %i characters is masked', (length) => {
  const key = 'aB/é'.repeat(length / 4);
  expect(secretMask(new Map([['secret_ref:key', key]]))(`Use ${key}.`)).toBe('Use secret_ref:key.');
});

test('arguments that are no JSON lose their secrets and nothing else', () => {
  const call = go("{'name': 'pin: none', 'login': {'apiKey': 'hunter2-key', 'pin': None}}");
  const { conversation } = maskSecrets(contract, scenario([call]));
  expect(conversation.events).toMatchObject([
    { arguments: "{'name': 'pin: none', 'login': {'apiKey': 'secret_ref:apiKey', 'pin': None}}" },
  ]);
  expect(maskSecrets(contract, conversation).secrets.size).toBe(0);
});

test.each([
  ["it's hunter2", String.raw`{'apiKey': 'it\'s hunter2'}`],
  ['my hunter2!', 'name=Kim&apiKey=my+hunter2%21'],
])("the user's own %j is masked when it is passed as %s", (typed, args) => {
  const { conversation } = maskSecrets(contract, scenario([user(`Use ${typed}`), go(args)]));
  expect(JSON.stringify(conversation)).not.toContain('hunter2');
});

test('text that only looks like a list keeps its words', () => {
  const call = go({ name: '[urgent] pin: forgotten' });
  expect(maskSecrets(contract, scenario([call])).secrets.size).toBe(0);
});

test.each([
  ['Card 4111 1111 1111 1111, pin 4111', 'Card secret_ref:card, pin secret_ref:pin'],
  ['PK_LIVE_ABC-Sunshine', 'secret_ref:key-secret_ref:word'],
  ['secret_ref:key-4111', 'secret_ref:key-4111'],
])('secrets that overlap or touch in %j are each masked', (text, masked) => {
  const values = { pin: '4111', card: '4111111111111111', key: 'pk_live_abc', word: 'Sunshine' };
  const secrets = Object.entries(values).map(
    ([name, value]) => [`secret_ref:${name}`, value] as const,
  );
  expect(secretMask(new Map(secrets))(text)).toBe(masked);
});

test.each([String.raw`pa\u00df\ud83d\udd11 1`, String.raw`PA\u00DF\uD83D\uDD11\u00201`])(
  'a secret with several letters outside ASCII is masked as %s',
  (quoted) => {
    const mask = secretMask(new Map([['secret_ref:key', 'paß🔑 1']]));
    expect(mask(`Bad key ${quoted}.`)).toBe('Bad key secret_ref:key.');
  },
);

test.each([
  [
    '<apiKey>hunter2</apiKey><name>Kim</name>',
    '<apiKey>secret_ref:apiKey</apiKey><name>Kim</name>',
  ],
  ['apiKey=hunter2 name=Kim', 'apiKey=secret_ref:apiKey name=Kim'],
  ['{"apiKey": "hunter2" "name": "Kim"}', '{"apiKey": "secret_ref:apiKey" "name": "Kim"}'],
])('%s keeps its other members, and is masked only once', (written, masked) => {
  const { conversation } = maskSecrets(contract, scenario([go(written)]));
  expect(conversation.events).toMatchObject([{ arguments: masked }]);
  expect(maskSecrets(contract, conversation).secrets.size).toBe(0);
});

test('each of many secrets is masked, in every spelling, and their like is left', () => {
  const secrets = new Map<string, string>();
  for (let index = 0; index < 500; index++) {
    secrets.set(`secret_ref:token-${index}`, `sk/é-Live${index}x`);
    secrets.set(`secret_ref:code-${index}`, String(700_000 + index));
  }
  const mask = secretMask(secrets);
  const spellings = [
    'sk/é-Live7x',
    'SK/É-LIVE7X',
    String.raw`sk\/\u00e9-Live7x`,
    'sk%2F%C3%A9-Live7x',
  ];
  for (const spelling of spellings)
    expect(mask(`Use ${spelling}.`)).toBe('Use secret_ref:token-7.');
  expect(mask('700 499, ７００００１, 700500, sk/é-Live500x')).toBe(
    'secret_ref:code-499, secret_ref:code-1, 700500, sk/é-Live500x',
  );
});
