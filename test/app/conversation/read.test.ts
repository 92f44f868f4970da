import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listConversationFiles } from '../../../app/conversation/files.ts';
import {
  describeProblem,
  readConversationFile,
  readConversations,
} from '../../../app/conversation/read.ts';
import { tempFolder } from '../../support/folders.ts';
import { SAMPLES } from './samples.ts';
import { json, lines, outline, read, readOne, user } from './support.ts';

const chat = (text: string) => json({ messages: [user(text)] });
const SCENARIO = `scenario: 1
context: { endUser: ann }
events:
  - user: Set it to 40
  - call: f
    arguments: &a { sku: A-1, price: 19.90 }
    result: [*a]
    expect: { verdict: accepted }
`;

async function readChunks(chunks: Iterable<Uint8Array>) {
  const items = [];
  for await (const item of readConversations(chunks, 'chat.txt')) {
    items.push('problem' in item ? describeProblem(item.problem) : outline(item.conversation));
  }
  return items;
}

test('a conversation without an id is named by its file and line', async () => {
  const { conversations } = await read(
    `${chat('a')}\n\n${json({ id: 7, messages: [user('b')] })}\n[${chat('c')},${chat('d')}]`,
  );
  expect(conversations.map(({ id }) => id)).toEqual([
    'chat.txt:1',
    '7',
    'chat.txt:4#1',
    'chat.txt:4#2',
  ]);
});

const BROKEN_LINES = [
  '{"messages":[{',
  '{"messages":[',
  '{"messages":[{"role":"user"},',
  '{"messages":',
  'ole":"user"}]}',
  '{"name":"x"}',
  '{"messages":[{"role":"user"},7]}',
];

test.each(BROKEN_LINES.flatMap((line) => [0, 1, 2].map((at) => ({ line, at }))))(
  'the broken line $line at index $at is named, and the rest is read',
  async ({ line, at }) => {
    const { conversations, problems } = await read(
      [chat('a'), chat('b')].toSpliced(at, 0, line).join('\n'),
    );
    expect(conversations.map(outline)).toEqual([['user: a'], ['user: b']]);
    expect(problems).toEqual([expect.stringMatching(`^chat.txt:${at + 1}: `)]);
  },
);

test.each([
  [
    '{\n  "messages": [\n    {"role": "user"}\n    {"role": "user"}\n  ]\n}',
    'chat.txt:4: This is not valid JSON: a comma was expected.',
  ],
  [
    '{\n  "messages": [\n    {"role": "user"}',
    'chat.txt:3: This is not valid JSON: it ends too early.',
  ],
  [
    '{\n  "messages": [\n    {"role": "user"},\n    {"content": "x"}\n  ]\n}',
    'chat.txt:4: Message 2 has no role.',
  ],
  ['{"name":"x"}', 'chat.txt:1: This is in no known format. Expected a scenario, chat messages'],
  ['name: build\non: push\n', 'chat.txt:1: This is in no known format.'],
  [lines([{ a: 1 }, { a: 2 }, { a: 3 }]), 'The same holds for the next 2.'],
  ['', 'chat.txt: It holds no conversation.'],
  ['['.repeat(5000) + ']'.repeat(5000), 'it nests deeper than 1000 levels'],
])('%j has one clear problem', async (text, problem) => {
  expect(await read(text)).toEqual({
    conversations: [],
    problems: [expect.stringContaining(problem)],
  });
});

test.each([
  `\`\`\`json\n${JSON.stringify({ messages: [user('Hi')] }, null, 2)}\n\`\`\`\n`,
  '```yaml\nscenario: 1\nevents:\n  - user: Hi\n```',
  '# A note\rscenario: 1\revents:\r  - user: Hi\r',
  '[{"role": " User. ", "content": "Hi"}]',
])('%j reads as a clean file does', async (text) => {
  expect(outline(await readOne(text))).toEqual(['user: Hi']);
});

test('rows of messages are sorted into the conversations that they name', async () => {
  const rows = ['a', 'b', 'a'].map((id, index) => ({ conversation_id: id, ...user(`${index}`) }));
  for (const content of [rows, lines(rows)]) {
    const { conversations } = await read(content);
    expect(conversations.map((found) => [found.id, ...outline(found)])).toEqual([
      ['a', 'user: 0', 'user: 2'],
      ['b', 'user: 1'],
    ]);
  }
});

test("a log's records of other types are skipped", async () => {
  const log = [{ type: 'summary' }, { type: 'user', message: user('Hi') }, { type: 'usage' }];
  expect(outline(await readOne(lines(log)))).toEqual(['user: Hi']);
});

test('text that is not UTF-8 is refused, never misread', async () => {
  expect(await readChunks([Buffer.from(`${chat('café')}\n${chat('tea')}`, 'latin1')])).toEqual([
    expect.stringContaining('chat.txt:1: This is not UTF-8'),
    ['user: tea'],
  ]);
  expect(await readChunks([Buffer.from(chat('a'), 'utf16le')])).toEqual([
    expect.stringContaining('not UTF-8'),
  ]);
});

test.each([
  ['{"messages": "', 'JSON document is over the limit of 400 MB'],
  ['scenario: 1\nid: ', 'YAML file is over the limit of 20 MB'],
])('an endless %j is refused at its limit', async (start, problem) => {
  function* endless() {
    yield Buffer.from(start);
    for (const piece = Buffer.alloc(1 << 20, 'x'); ;) yield piece;
  }
  expect(await readChunks(endless())).toEqual([expect.stringContaining(problem)]);
});

test('JSON Lines streams: conversations come while the input goes on', async () => {
  function* endless() {
    for (;;) yield Buffer.from(`${chat('a')}\n`);
  }
  const reading = readConversations(endless(), 'stdin');
  expect((await reading.next()).value).toMatchObject({ line: 1 });
  await reading.return(undefined);
});

test('where the chunks are cut makes no difference', async () => {
  const bytes = Buffer.from(SAMPLES.map(({ text }) => text).join('\n'));
  const whole = await readChunks([bytes]);
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 6000 }), async (size) => {
      const count = Math.ceil(bytes.length / size);
      const chunks = Array.from({ length: count }, (_, index) =>
        bytes.subarray(index * size, (index + 1) * size),
      );
      expect(await readChunks(chunks)).toEqual(whole);
    }),
    { seed: 1, numRuns: 12 },
  );
});

test('a missing file is a problem, not a throw', async () => {
  const { value } = await readConversationFile(join(tempFolder(), 'gone.json'), 'gone.json').next();
  expect(value).toEqual({
    problem: { file: 'gone.json', cause: 'It cannot be read: no such file or directory.' },
  });
});

test('a folder gives its recordings, but no settings and nothing hidden or installed', async () => {
  const names = [
    'b.JSONL',
    'a/c.yaml',
    'notes.md',
    '.git/d.json',
    'node_modules/e.json',
    'toolclass.json',
    'toolclass.mocks.yaml',
  ];
  const folder = tempFolder(Object.fromEntries(names.map((name) => [name, ''])));
  expect(await listConversationFiles(folder)).toEqual([
    join(folder, 'a/c.yaml'),
    join(folder, 'b.JSONL'),
  ]);
});

const texts = fc.constantFrom(SCENARIO, ...SAMPLES.map(({ text }) => text));
const KEYS =
  'role content parts messages input output type id name function tools choices response data attributes events scenario toolclass __proto__ constructor'.split(
    ' ',
  );

async function expectAnswer(text: string) {
  const { conversations, problems } = await read(text);
  expect(conversations.length + problems.length).toBeGreaterThan(0);
  for (const event of conversations.flatMap(({ events }) => events)) {
    const payloads =
      event.kind === 'call'
        ? [event.function, event.arguments, event.result?.text ?? '']
        : [event.kind === 'record' ? event.values : event.text];
    for (const payload of payloads) expect(payload).toBeTypeOf('string');
  }
}

test('the readers never throw on text that is cut or spliced', async () => {
  const edit = fc.tuple(
    fc.nat(),
    fc.nat(40),
    fc.string({ unit: fc.constantFrom(...'{}[]",:\n\\-&*#0a '.split('')), maxLength: 4 }),
  );
  await fc.assert(
    fc.asyncProperty(texts, fc.array(edit, { minLength: 1, maxLength: 3 }), (text, edits) =>
      expectAnswer(
        edits.reduce(
          (last, [at, cut, put]) =>
            last.slice(0, at % text.length) + put + last.slice((at % text.length) + cut),
          text,
        ),
      ),
    ),
    { seed: 2, numRuns: 600 },
  );
});

test('the readers never throw when any value is replaced by another', async () => {
  const anything = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.dictionary(fc.constantFrom(...KEYS), fc.jsonValue({ maxDepth: 1 }), { maxKeys: 3 }),
  );
  const VALUE = /(?<=": ?)(?:"(?:[^"\\]|\\.)*"|[\w.]+|(?=[[{]))/g;
  await fc.assert(
    fc.asyncProperty(texts, fc.nat(), anything, (text, pick, value) => {
      const places = [...text.matchAll(VALUE)];
      fc.pre(places.length > 0);
      const { index, 0: old } = places[pick % places.length]!;
      // An object or a list is moved aside, under another key.
      return expectAnswer(
        text.slice(0, index) +
          json(value) +
          (old ? '' : ',"was":') +
          text.slice(index + old.length),
      );
    }),
    { seed: 3, numRuns: 1500 },
  );
});
