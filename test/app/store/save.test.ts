import { describe, expect, test } from 'vitest';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import { readConversationText } from '../../../app/conversation/read.ts';
import { readConversation } from '../../../app/store/conversations.ts';
import type { Database } from '../../../app/store/database.ts';
import { deleteSessions, labelSession } from '../../../app/store/edit.ts';
import { exportSessions } from '../../../app/store/export.ts';
import { SessionImport } from '../../../app/store/import.ts';
import { LiveSession } from '../../../app/store/live-session.ts';
import { openSession } from '../../../app/store/open.ts';
import { judgeAllStaleSessions } from '../../../app/store/refresh.ts';
import { saveSession } from '../../../app/store/save.ts';
import { tempFolder } from '../../support/folders.ts';
import {
  bytesIn,
  call,
  chat,
  CLEAN,
  contractOf,
  INVENTED,
  listed,
  testStore,
  titles,
  user,
} from './shop.ts';

const target = { project: '/shop', contract: await contractOf() };

function importFile(
  store: Database,
  file: string,
  conversations: Conversation[],
  project = '/shop',
) {
  const job = new SessionImport(store, { ...target, project });
  for (const conversation of conversations) job.add(conversation, file);
  job.flush();
  return job;
}

test('a conversation is there after a restart, to the last digit and character', () => {
  const conversation: Conversation = {
    id: 'exact',
    kind: 'recording',
    context: { endUser: 'zoë' },
    startsMidway: true,
    tools: '[{"name":"pay","input_schema":{"type":"object"}}]',
    events: [
      user('nul \0, half \ud83d and "quotes"'),
      { kind: 'call', function: 'pay', arguments: '{"id":9007199254740993,"sum":19.90}' },
    ],
  };
  const folder = tempFolder();
  const first = testStore(folder);
  const { id } = saveSession(first, target, { conversation, origin: 'imported' });
  first.close();
  expect(readConversation(testStore(folder), id)).toEqual(conversation);
});

test('a contract and a tool list are stored once, however many sessions share them', () => {
  const store = testStore();
  for (const conversation of [CLEAN, INVENTED]) {
    const copy = { ...target, contract: structuredClone(target.contract) };
    saveSession(store, copy, {
      conversation: { ...conversation, tools: '[]' },
      origin: 'recorded',
    });
  }
  expect(store.value('SELECT count(*) FROM documents')).toBe(2);
});

test('a session keeps the grounding policy that it ran under', () => {
  const store = testStore();
  const lenient = { ...target, grounding: 'report' as const };
  const { id } = saveSession(store, lenient, { conversation: INVENTED, origin: 'imported' });
  expect(openSession(store, id)?.trace.calls[1]?.verdict).toBe('accepted');
});

test('an accepted call that misses its expectation counts as a fault', () => {
  const store = testStore();
  const events = [
    user('mug'),
    { ...call('find', { title: 'mug' }), expect: { verdict: 'rejected' as const } },
  ];
  importFile(store, 'a.yaml', [chat('test', ...events)]);
  expect(listed(store)[0]?.counts).toMatchObject({ accepted: 1, faults: 1 });
});

describe('importing again', () => {
  test('makes no duplicates, and keeps what the user added', () => {
    const store = testStore();
    const { ids } = importFile(store, 'a.jsonl', [CLEAN, INVENTED]);
    labelSession(store, ids[0]!, { title: 'Mine' });
    expect(importFile(store, 'a.jsonl', [CLEAN, INVENTED])).toMatchObject({ ids, added: 0 });
    expect(titles(store)).toEqual(['invented', 'Mine']);
  });

  test('knows a renamed and grown file whose conversations have no ids', () => {
    const store = testStore();
    importFile(store, 'logs/a.jsonl', [{ ...CLEAN, id: 'a.jsonl:1' }]);
    const grown = [
      { ...INVENTED, id: 'b.txt:1' },
      { ...CLEAN, id: 'b.txt:2' },
    ];
    expect(importFile(store, 'b.txt', grown).added).toBe(1);
  });

  test.each(['scenario', 'openai', 'anthropic'] as const)(
    "knows a recording's export as %s",
    async (format) => {
      const store = testStore();
      const importText = async (text: string, file: string) =>
        importFile(store, file, (await readConversationText(text, file)).conversations);
      const messages = [
        { role: 'user', content: 'Go' },
        { role: 'assistant', tool_calls: [{ function: { name: 'f', arguments: '{ "a": 1 }' } }] },
      ];
      const { ids } = await importText(JSON.stringify(messages), 'a.json');
      const exported = await exportSessions(store, ids, format);
      expect(await importText(exported, 'out.txt')).toMatchObject({ ids, added: 0 });
    },
  );

  test('keeps each repeat within one file', () => {
    const store = testStore();
    const repeats = [1, 2, 3].map((line) => ({ ...CLEAN, id: `a.jsonl:${line}` }));
    expect(importFile(store, 'a.jsonl', repeats).added).toBe(3);
    expect(importFile(store, 'a.jsonl', repeats).added).toBe(0);
  });

  test('brings back a deleted session', () => {
    const store = testStore();
    deleteSessions(store, importFile(store, 'a.yaml', [CLEAN]).ids);
    importFile(store, 'a.yaml', [CLEAN]);
    expect(titles(store)).toEqual(['clean']);
  });

  test('into another project makes a session there', () => {
    const store = testStore();
    importFile(store, 'a.yaml', [CLEAN]);
    expect(importFile(store, 'a.yaml', [CLEAN], '/other').added).toBe(1);
  });
});

describe('a live session', () => {
  const start = (store: Database) =>
    new LiveSession(store, target, { conversation: chat('live'), origin: 'recorded' });

  test('is stored, found and judged event by event', () => {
    const store = testStore();
    const live = start(store);
    live.append(user('Set the blue mug to 40'));
    const index = live.append(call('find', { title: 'blue mug' }));
    live.append(CLEAN.events[2]!);
    judgeAllStaleSessions(store);
    expect(listed(store)[0]?.counts).toMatchObject({ accepted: 1, rejected: 1 });

    live.amend(index, CLEAN.events[1]!);
    judgeAllStaleSessions(store);
    expect(listed(store, { query: 'MUG-BLU-12' })).toMatchObject([
      { counts: { accepted: 2, rejected: 0 }, match: { event: 1 } },
    ]);
    expect(readConversation(store, live.id).events).toEqual(CLEAN.events);
  });

  test('writes as many rows for its last event as for its first', () => {
    const store = testStore();
    const live = start(store);
    store.write(() => {
      for (let count = 0; count < 500; count++) live.append(call('find', { title: 'mug' }));
    });
    const changes = () => store.value<number>('SELECT total_changes()')!;
    const before = changes();
    live.append(call('find', { title: 'mug' }));
    expect(changes() - before).toBeLessThan(50);
  });

  test('can be replaced by a shorter one', () => {
    const store = testStore();
    const live = start(store);
    for (const word of ['one', 'two', 'three']) live.append(user(word));
    live.replace(chat('live', user('two')));
    expect(live.append(user('four'))).toBe(1);
    expect(['one', 'two', 'three', 'four'].map((query) => titles(store, { query }).length)).toEqual(
      [0, 1, 0, 1],
    );
  });
});

describe('a secret', () => {
  const SECRET = 'Xylophone42Quartz';
  const events = [
    user(`I am ana, and my password is ${SECRET}`),
    call('logIn', { user: 'ana', password: SECRET }),
    { kind: 'assistant' as const, text: `Logged in with ${SECRET}.` },
  ];

  test('never reaches the files of an import', () => {
    const folder = tempFolder();
    importFile(testStore(folder), 'a.yaml', [chat('login', ...events)]);
    expect(bytesIn(folder)).toContain('my password is secret_ref:password');
    expect(bytesIn(folder)).not.toContain(SECRET.slice(1).toLowerCase());
  });

  test('is erased from the files when a live call shows that earlier words held it', () => {
    const folder = tempFolder();
    const store = testStore(folder);
    const live = new LiveSession(store, target, {
      conversation: chat('login'),
      origin: 'simulated',
    });
    for (const event of events) live.append(event);
    expect(bytesIn(folder)).toContain('logged in with secret_ref:password');
    expect(bytesIn(folder)).not.toContain(SECRET.slice(1).toLowerCase());
    expect(openSession(store, live.id)?.trace.calls[0]?.verdict).toBe('accepted');
  });
});
