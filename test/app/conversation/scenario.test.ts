import { expect, test } from 'vitest';
import { outline, read, readOne } from './support.ts';

const scenario = (events: string) => `# A note\nscenario: 1\nevents:\n${events}\n`;

test.each([
  ['- user: 12345', 'user: 12345'],
  ['- user: 1.50', 'user: 1.50'],
  ['- user: True', 'user: True'],
  ['- user: yes # agreed', 'user: yes'],
  [
    '- { call: f, arguments: { zip: 02139, phone: +4930, hex: 0x1F, half: .5, day: 2027-01-02 } }',
    'f({"zip":"02139","phone":"+4930","hex":"0x1F","half":".5","day":"2027-01-02"})',
  ],
  [
    '- { call: f, arguments: { price: 19.90, id: 9007199254740993, big: 1e400, 007: true } }',
    'f({"price":19.90,"id":9007199254740993,"big":1e400,"007":true})',
  ],
  ['- { call: f, arguments: { __proto__: { a: 1 } } }', 'f({"__proto__":{"a":1}})'],
  [`- { call: f, arguments: '{"a": ', result: text }`, 'f({"a": ) -> "text"'],
  ['- { call: f, result: null }', 'f({}) -> null'],
  ['- { call: f, resultText: 12 boxes, delay: 2 }', 'f({}) ->+2 12 boxes'],
  ['- { call: f, error: 404 }', 'f({}) ->! 404'],
  [
    '- { call: f, arguments: &a { n: 1.0 }, result: { <<: *a, m: 2 } }',
    'f({"n":1.0}) -> {"n":1.0,"m":2}',
  ],
  ['- { record: Supplier, values: { verified: true } }', 'record Supplier {"verified":true}'],
])('%s keeps what was typed', async (event, expected) => {
  expect(outline(await readOne(scenario(event)))).toEqual([expected]);
});

test.each([
  [scenario('- call: f\n  argumnts: {}'), '5: Unknown key "argumnts". Did you mean "arguments"?'],
  [scenario('- usr: Hi'), '4: Unknown key "usr". Did you mean "user"?'],
  [scenario('- cal: f\n  arguments: {}'), '4: Unknown key "cal". Did you mean "call"?'],
  [
    scenario('- user: Hi\n  colour: red'),
    '5: Unknown key "colour". The keys here are user, answer.',
  ],
  [scenario('- user: Hi\n  call: f'), '5: One event has both "user" and "call".'],
  [scenario('- user: [Hi]'), '4: "user" must be text, not a list.'],
  [scenario('- user:'), '4: "user" needs a value.'],
  [scenario('- Hi'), '4: Each item of "events" must be keys with values, not "Hi".'],
  [
    scenario('- call: f\n  expect:\n    verdict: ok'),
    '6: "verdict" must be one of accepted, rejected, unconfirmed, not "ok".',
  ],
  [
    scenario('- call: f\n  result: 1\n  error: No'),
    '4: A call has only one of result, resultText and error.',
  ],
  [
    scenario('- user: Cancel order #W12'),
    '4: YAML reads "#W12" as a comment. Put the text in quotes.',
  ],
  [scenario('- call: f\n  arguments:\n    order: #W12'), '6: YAML reads "#W12" as a comment.'],
  [scenario('- user: Note: call me'), 'Put text that has ": " in quotes.'],
  [scenario('- call: f\n  result: &a [*a]'), '5: The alias *a is inside its own anchor.'],
  ['scenario: 2\nsteps: []', '1: This scenario is version 2, and this console reads version 1.'],
  ['scenario: restock\nevents: []', '1: "scenario" is the format\'s version and must be 1.'],
  [
    '{\n  "scenario": 1,\n  "events": [\n    {"user": true}\n  ]\n}',
    '4: "user" must be text, not true.',
  ],
])('names the mistake in %j', async (text, problem) => {
  expect(await read(text)).toEqual({
    conversations: [],
    problems: [expect.stringContaining(problem)],
  });
});

test('aliases that multiply without bound are refused', async () => {
  const levels = Array.from(
    { length: 12 },
    (_, level) => `  - &a${level + 1} [${`*a${level},`.repeat(9)}]`,
  );
  const { problems } = await read(
    scenario(`- call: f\n  result:\n  - &a0 x\n${levels.join('\n')}`),
  );
  expect(problems).toEqual([expect.stringContaining('alias')]);
});

test('one broken document does not stop the others in its file', async () => {
  const text = [scenario('- user: a'), scenario('- usr: b'), scenario('- user: c')].join('---\n');
  const { conversations, problems } = await read(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
  expect(conversations.map(outline)).toEqual([['user: a'], ['user: c']]);
  expect(problems).toEqual([expect.stringMatching(/^chat.txt:9: /)]);
});
