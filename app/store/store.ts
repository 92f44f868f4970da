import { join } from 'node:path';
import { openDatabase } from './database.ts';
import type { Database } from './database.ts';
import { DAYS_UNTIL_PURGE, purgeSessions } from './edit.ts';
import { sessions } from './migrations/001-sessions.ts';
import { followEngine } from './refresh.ts';

/** A released migration is never edited: add the next one. */
const MIGRATIONS = [sessions];

export const STORE_FILE = 'sessions.db';

/** The database of sessions, which the functions of this folder take as `store`. */
export function openStore(dataFolder: string): Database {
  const store = openDatabase(join(dataFolder, STORE_FILE), MIGRATIONS);
  try {
    followEngine(store);
    purgeSessions(store, DAYS_UNTIL_PURGE);
    return store;
  } catch (error) {
    store.close();
    throw error;
  }
}
