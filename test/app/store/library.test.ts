import * as fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Conversation } from '../../../app/conversation/conversation.ts';
import { deleteSessions, labelSession, restoreSessions } from '../../../app/store/edit.ts';
import { countFacets } from '../../../app/store/facets.ts';
import { listSessions } from '../../../app/store/list.ts';
import { summariseFailures } from '../../../app/store/overview.ts';
import { moveSessions, otherProjects } from '../../../app/store/projects.ts';
import { saveSession } from '../../../app/store/save.ts';
import type { SessionFilter } from '../../../app/store/session.ts';
import { tempFolder } from '../../support/folders.ts';
import {
  call,
  chat,
  CLEAN,
  contractOf,
  INVENTED,
  listed,
  LOOKUP,
  testStore,
  titles,
  user,
} from './shop.ts';

const contract = await contractOf();

const MIXED = chat(
  'mixed',
  user('Restock A-1 and B-2'),
  call('setStock', { sku: 'A-1', quantity: 'many' }),
  call('setMany', {
    changes: [
      { sku: 'QQ-77', quantity: '1' },
      { sku: 'WW-88', quantity: 2 },
    ],
  }),
  call('find', { title: 'A-1' }, [{}]),
);
const WORLDLY = chat('worldly', user('青いマグカップの在庫 for Zoë'), {
  kind: 'call',
  function: 'Shop__find',
  arguments: '{}',
  result: { kind: 'text', text: String.raw`[{"sku":"x","note":"caf\u00e9\nclosed"}]` },
});

/** Ids count from 1 in this order. */
function library(
  conversations: Conversation[] = [CLEAN, INVENTED, LOOKUP, MIXED],
  folder?: string,
) {
  const store = testStore(folder);
  for (const conversation of conversations) {
    saveSession(store, { project: '/shop', contract }, { conversation, origin: 'imported' });
  }
  return store;
}

describe('search', () => {
  test.each([
    ['MUG-BLU-12', ['invented', 'clean']],
    ['mug-bl', ['invented', 'clean']],
    ['BLU-MUG', []],
    ['blue  ZZ-9000', ['invented']],
    ['teapot', ['lookup']],
    ['teapots mug', []],
    ['lookup', ['lookup']],
    ['Shop__setStock', ['invented', 'clean']],
    ['stock', ['invented', 'clean']],
    ['マグカップ', ['worldly']],
    ['zoe', ['worldly']],
    ['café closed', ['worldly']],
    ['"blue mug"', ['invented', 'clean']],
    ['teapots OR mug', []],
    ['mug NOT ZZ-9000', []],
    ['text:mug', []],
    ['*', []],
    [' ', ['worldly', 'lookup', 'invented', 'clean']],
  ])('%s', (query, expected) => {
    expect(titles(library([CLEAN, INVENTED, LOOKUP, WORLDLY]), { query })).toEqual(expected);
  });

  test('takes no text for query syntax', async () => {
    const store = library();
    const piece = fc.oneof(
      fc.constantFrom(...`" ' * ^ ( ) { } : - + , NEAR( AND mug % \\ \0`.split(' '), ' '),
      fc.string({ unit: 'binary', maxLength: 3 }),
    );
    const property = fc.property(fc.array(piece), (pieces) => {
      expect(() => listed(store, { query: pieces.join('') })).not.toThrow();
    });
    await fc.assert(property, { seed: 4, numRuns: 500 });
  });

  test('points at the first event that matches', () => {
    const [session] = listed(library(), { query: 'zz-9000' });
    expect(session?.match).toEqual({ event: 2, snippet: expect.stringContaining('ZZ-9000') });
  });

  test('follows the title, note and tags', () => {
    const store = library();
    labelSession(store, 3, { title: 'Kettles', note: 'ask Priya', tags: ['flaky'] });
    expect(titles(store, { query: 'kettles priya flaky' })).toEqual(['Kettles']);
    labelSession(store, 3, { note: '' });
    expect(titles(store, { query: 'priya' })).toEqual([]);
  });
});

describe('filters', () => {
  test.each<[SessionFilter, [string, number][]]>([
    [
      { verdict: 'rejected' },
      [
        ['mixed', 1],
        ['invented', 2],
      ],
    ],
    [
      { finding: 'ungrounded' },
      [
        ['mixed', 2],
        ['invented', 2],
      ],
    ],
    [{ finding: 'unexpected_shape' }, [['mixed', 3]]],
    [{ hint: 'nowhere', function: 'Shop__setStock' }, [['invented', 2]]],
    [{ path: '/changes/*/sku' }, [['mixed', 2]]],
    [{ severity: 'warning' }, [['mixed', 2]]],
    [{ verdict: 'rejected', query: 'mug' }, [['invented', 2]]],
    [{ verdict: 'rejected', function: 'Shop__find' }, []],
    [{ finding: 'ungrounded', path: '/changes/*/quantity' }, []],
  ])('%j holds of one call and one finding', (filter, expected) => {
    const found = listed(library(), filter).map(({ title, match }) => [title, match?.event]);
    expect(found).toEqual(expected);
  });

  test('pages', () => {
    const page = listSessions(library(), '/shop', {}, { offset: 1, limit: 2 });
    expect(page).toMatchObject({ total: 4, sessions: [{ id: 3 }, { id: 2 }] });
  });

  test('each facet counts calls under the rest of the filter', () => {
    const store = library();
    labelSession(store, 2, { tags: ['bug', ' bug ', ''] });
    labelSession(store, 3, { tags: ['fine'] });
    const facets = Object.entries(countFacets(store, '/shop', { verdict: 'rejected' })).map(
      ([name, counts]) => [
        name,
        counts.map(({ value, count }: any) => `${value} ${count}`).join(', '),
      ],
    );
    expect(Object.fromEntries(facets)).toEqual({
      verdicts: 'accepted 5, rejected 3',
      functions: 'Shop__setStock 2, Shop__setMany 1',
      findings: 'ungrounded 2, converted 1, wrong_type 1',
      hints: 'nowhere 2',
      paths: '/changes/*/quantity 1, /changes/*/sku 1, /quantity 1, /sku 1',
      tags: 'bug 1',
    });
  });
});

test('the overview ranks operations and arguments by their failed calls, with the reasons', () => {
  const overview = summariseFailures(library([CLEAN, INVENTED, INVENTED, MIXED]), '/shop', {});
  const invented = { finding: 'ungrounded', hint: 'nowhere' };
  expect(overview).toMatchObject({ calls: 9, failed: 5 });
  expect(overview.operations[0]).toEqual({
    function: 'Shop__setStock',
    failed: 3,
    calls: 4,
    reasons: [
      { ...invented, count: 2 },
      { finding: 'wrong_type', hint: null, count: 1 },
    ],
  });
  expect(overview.arguments.map((bar) => `${bar.function} ${bar.path} ${bar.failed}`)).toEqual([
    'Shop__setStock /sku 2',
    'Shop__find /*/sku 1',
    'Shop__setMany /changes/*/sku 1',
    'Shop__setStock /quantity 1',
  ]);
});

describe('deleting', () => {
  test('hides a session everywhere until it is restored', () => {
    const store = library([CLEAN, INVENTED]);
    deleteSessions(store, [2]);
    expect(titles(store, { query: 'mug' })).toEqual(['clean']);
    expect(summariseFailures(store, '/shop', {}).failed).toBe(0);
    expect(titles(store, { deleted: true })).toEqual(['invented']);
    restoreSessions(store, [2]);
    expect(titles(store, { verdict: 'rejected' })).toEqual(['invented']);
  });

  test('does nothing when one id is unknown', () => {
    const store = library([CLEAN]);
    expect(() => deleteSessions(store, [1, 99])).toThrow('There is no session 99.');
    expect(titles(store)).toEqual(['clean']);
  });

  test.each([
    [29, ['clean']],
    [31, []],
  ])('after %i days leaves %j to restore', (days, expected) => {
    const folder = tempFolder();
    deleteSessions(library([CLEAN, LOOKUP], folder), [1]);
    vi.setSystemTime(Date.now() + days * 86_400_000);
    onTestFinished(() => void vi.useRealTimers());
    const later = testStore(folder);
    expect(titles(later, { deleted: true })).toEqual(expected);
    expect(titles(later)).toEqual(['lookup']);
  });
});

describe('projects', () => {
  test('each sees its own sessions and those of none', () => {
    const store = library([CLEAN]);
    saveSession(store, { contract }, { conversation: LOOKUP, origin: 'imported' });
    expect(titles(store, {}, '/other')).toEqual(['lookup']);
    expect(titles(store, { allProjects: true }, '/other')).toEqual(['lookup', 'clean']);
  });

  test("a vanished folder's sessions can be moved, even beside their own copies", () => {
    const store = testStore();
    for (const project of ['/gone', '/shop']) {
      const session = { conversation: CLEAN, origin: 'imported' as const };
      saveSession(store, { project, contract }, session, () => Buffer.from('same'));
    }
    expect(otherProjects(store, '/shop')).toEqual([
      { folder: '/gone', sessions: 1, isMissing: true },
    ]);
    expect(moveSessions(store, '/gone', '/shop')).toBe(1);
    expect(titles(store)).toEqual(['clean', 'clean']);
  });
});
