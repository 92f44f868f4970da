import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { openDatabase } from '../../store/database.ts';
import type { Database } from '../../store/database.ts';
import { sandbox } from './migrations/001-sandbox.ts';
import { COLLECTIONS } from './records.ts';
import type { Collection, RecordOf } from './records.ts';
import { SEED } from './seed.ts';
import { startsOn, SWITCHES } from './switches.ts';
import type { Switches, SwitchName } from './switches.ts';

/** A released migration is never edited: add the next one. */
const MIGRATIONS = [sandbox];

export const SANDBOX_FILE = 'sandbox.db';

export function newId(prefix: string): string {
  return `${prefix}_${randomBytes(6).toString('hex')}`;
}

/** The sandbox's one profile, which the console and `toolclass sandbox` may have open at once. */
export class SandboxState {
  readonly #database: Database;

  constructor(dataFolder: string) {
    const database = openDatabase(join(dataFolder, SANDBOX_FILE), MIGRATIONS);
    this.#database = database;
    this.atomically(() => {
      if (database.value('SELECT at FROM seeded') === undefined) this.reset();
    });
  }

  atomically<Result>(work: () => Result): Result {
    return this.#database.write(work);
  }

  all<Name extends Collection>(collection: Name): RecordOf<Name>[] {
    const sql = 'SELECT body FROM records WHERE collection = ? ORDER BY position';
    return this.#values(sql, collection).map((body) => JSON.parse(body));
  }

  get<Name extends Collection>(collection: Name, id: string): RecordOf<Name> | undefined {
    const sql = 'SELECT body FROM records WHERE collection = ? AND id = ?';
    return this.#values(sql, collection, id).map((body) => JSON.parse(body))[0];
  }

  put<Name extends Collection>(collection: Name, record: RecordOf<Name>): void {
    this.#run(
      `INSERT INTO records (collection, id, body) VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET body = excluded.body`,
      collection,
      record.id,
      JSON.stringify(record),
    );
  }

  /** False when there was no such record. */
  remove(collection: Collection, id: string): boolean {
    return this.#run('DELETE FROM records WHERE collection = ? AND id = ?', collection, id) > 0;
  }

  switches(): Switches {
    const rows = this.#database.read(() =>
      this.#database.rows<{ name: string; is_on: number }>('SELECT name, is_on FROM switches'),
    );
    const set = new Map(rows.map(({ name, is_on }) => [name, is_on === 1]));
    return Object.fromEntries(
      SWITCHES.map((name) => [name, set.get(name) ?? startsOn(name)]),
    ) as Switches;
  }

  setSwitch(name: SwitchName, isOn: boolean): void {
    this.#run('REPLACE INTO switches VALUES (?, ?)', name, Number(isOn));
  }

  uncommittedReads(agent: string): string[] {
    return this.#values('SELECT id FROM uncommitted_reads WHERE agent = ? ORDER BY rowid', agent);
  }

  noteRead(agent: string, id: string): void {
    this.#run('INSERT INTO uncommitted_reads VALUES (?, ?)', id, agent);
  }

  settleReads(agent: string): void {
    this.#run('DELETE FROM uncommitted_reads WHERE agent = ?', agent);
  }

  /** Back to the sample data, with every switch as it starts. */
  reset(): void {
    this.atomically(() => {
      for (const table of ['records', 'switches', 'uncommitted_reads', 'seeded'])
        this.#run(`DELETE FROM ${table}`);
      for (const collection of COLLECTIONS)
        for (const record of SEED[collection]) this.put(collection, record);
      this.#run('INSERT INTO seeded VALUES (?)', new Date().toISOString());
    });
  }

  /** Leaves no trace of what records held before they were changed. */
  eraseEarlierStates(): void {
    this.#database.truncateLog();
  }

  copyTo(folder: string): void {
    this.#database.run('VACUUM INTO ?', join(folder, SANDBOX_FILE));
  }

  /** Changes whenever another process has written. */
  foreignVersion(): number | undefined {
    return this.#database.foreignVersion();
  }

  close(): void {
    this.#database.close();
  }

  #values(sql: string, ...parameters: string[]): string[] {
    return this.#database.read(() => this.#database.values<string>(sql, ...parameters));
  }

  #run(sql: string, ...parameters: unknown[]): number {
    return this.atomically(() => this.#database.run(sql, ...parameters).changes);
  }
}
