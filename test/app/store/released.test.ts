import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { emptyContract } from '../../../app/contract/contract.ts';
import { openSession } from '../../../app/store/open.ts';
import { judgeAllStaleSessions } from '../../../app/store/refresh.ts';
import { saveSession } from '../../../app/store/save.ts';
import { STORE_FILE } from '../../../app/store/store.ts';
import { tempFolder } from '../../support/folders.ts';
import { CLEAN, listed, testStore, titles } from './shop.ts';

const FOLDER = 'test/fixtures/store';
const databases = readdirSync(FOLDER).filter((name) => name.endsWith('.sqlite'));

test.each(databases)('%s still opens, with everything in it', (name) => {
  const store = testStore(tempFolder({ [STORE_FILE]: readFileSync(join(FOLDER, name)) }));
  judgeAllStaleSessions(store);
  expect(listed(store)).toMatchObject([
    { title: 'payment', origin: 'recorded', project: null, counts: { accepted: 1 } },
    {
      title: 'Invented sku',
      note: 'Seen on Monday',
      tags: ['bug'],
      counts: { calls: 3, rejected: 1 },
    },
  ]);
  expect(titles(store, { query: 'ETH-GUJI-1KG', finding: 'ungrounded' })).toEqual(['Invented sku']);
  expect(openSession(store, 1)?.trace.calls[2]?.request).toMatchObject({
    path: '/api/chat/catalog/restock',
  });
  expect(openSession(store, 2)?.trace.calls[0]?.request?.body).toBe('{"sum":19.90}');

  const session = { conversation: CLEAN, origin: 'imported' as const };
  expect(saveSession(store, { contract: emptyContract() }, session).id).toBe(3);
  expect(store.values('PRAGMA integrity_check')).toEqual(['ok']);
});
