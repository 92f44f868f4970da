import { expect, test } from 'vitest';
import { testConsole } from '../../support/console.ts';
import { tempFolder } from '../../support/folders.ts';

const chat = (index: number) =>
  `${JSON.stringify({ messages: [{ role: 'user', content: `Café ${index}` }] })}\n`;
const chats = (count: number) => Array.from({ length: count }, (_, index) => chat(index)).join('');
const base64 = (bytes: string | Buffer) => Buffer.from(bytes).toString('base64');

function importer() {
  const { call, events } = testConsole({ projectFolder: tempFolder() });
  async function importAll(files: Record<string, string>, pieceBytes = 1001) {
    const { id } = await call('import.start', {});
    for (const [file, text] of Object.entries(files)) {
      const bytes = Buffer.from(text);
      for (let start = 0, isFileDone = false; !isFileDone; start += pieceBytes) {
        const piece = {
          base64: base64(bytes.subarray(start, start + pieceBytes)),
          isLast: start + pieceBytes >= bytes.length,
        };
        ({ isFileDone } = await call('import.append', { id, file, ...piece }));
      }
    }
    return await call('import.end', { id });
  }
  return { call, events, importAll, stored: async () => (await call('session.list', {})).total };
}

test('files arrive in pieces, and importing them again adds nothing', async () => {
  const { importAll, stored, events } = importer();
  expect(await importAll({ 'a.jsonl': chats(300) })).toMatchObject({
    conversations: 300,
    added: 300,
    problems: [],
  });
  expect(events).toContainEqual({ event: 'import.progress', payload: { id: 1, conversations: 1 } });
  expect(await importAll({ 'renamed.txt': chats(302) })).toMatchObject({
    conversations: 302,
    added: 2,
  });
  expect(await stored()).toBe(302);
});

test('problems name their file and line, and stop nothing else', async () => {
  const { importAll } = importer();
  const files = {
    'binary.json': '\0'.repeat(50_000),
    'logs/a.jsonl': `${chat(1)}{"messages": [\n${chat(2)}`,
    'empty.json': '',
  };
  expect(await importAll(files)).toMatchObject({
    added: 2,
    problemCount: 3,
    problems: [{ file: 'binary.json' }, { file: 'logs/a.jsonl', line: 2 }, { file: 'empty.json' }],
  });
});

test('a cancel keeps what was read, and does not blame the piece that it cut', async () => {
  const { call, stored } = importer();
  const { id } = await call('import.start', {});
  await call('import.append', {
    id,
    file: 'a.jsonl',
    base64: base64(`${chats(5000)}{"messa`),
    isLast: false,
  });
  const { conversations, problems } = await call('import.end', { id });
  expect(problems).toEqual([]);
  expect(await stored()).toBe(conversations);
  const late = await call('import.append', {
    id,
    file: 'a.jsonl',
    base64: base64(chat(0)),
    isLast: true,
  });
  expect(late.isFileDone).toBe(true);
  expect(await stored()).toBe(conversations);
});

test('a cancel stops one large document in the middle', async () => {
  const { call, events } = importer();
  const { id } = await call('import.start', {});
  const list = `[${chats(20_000).trim().replaceAll('\n', ',')}]`;
  const sending = call('import.append', { id, file: 'a.json', base64: base64(list), isLast: true });
  await expect
    .poll(() => events.some(({ event }) => event === 'import.progress'), {
      interval: 1,
      timeout: 30_000,
    })
    .toBe(true);
  const { conversations } = await call('import.end', { id });
  await sending;
  expect(conversations).toBeGreaterThan(0);
  expect(conversations).toBeLessThan(20_000);
});

test('a new import ends the one that was left behind', async () => {
  const { call } = importer();
  const { id } = await call('import.start', {});
  await call('import.start', {});
  await expect(call('import.end', { id })).rejects.toThrow('interrupted');
});
