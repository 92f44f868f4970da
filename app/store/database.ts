import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { UserError } from '../user-error.ts';
import { errorCode, explainFailure } from './database-errors.ts';

const LOCK_WAIT_MS = 30_000;

/** A SQLite file that several processes may share. Run every statement inside `read` or `write`. */
export class Database {
  readonly #connection: Sqlite.Database;
  readonly #statements = new Map<string, Sqlite.Statement>();
  readonly #transaction: Sqlite.Transaction<(work: () => unknown) => unknown>;

  constructor(connection: Sqlite.Database) {
    this.#connection = connection;
    this.#transaction = connection.transaction((work) => work());
  }

  /** Sees one state of the file, whatever others write meanwhile. */
  read<Result>(work: () => Result): Result {
    return this.#transact('deferred', work);
  }

  /** All or nothing, and on the disk when it returns. Inside another `write`, it is part of that one. */
  write<Result>(work: () => Result): Result {
    return this.#transact('immediate', work);
  }

  run(sql: string, ...parameters: unknown[]): Sqlite.RunResult {
    return this.#prepare(sql).run(...parameters);
  }

  /** Returns the new row's id. */
  insert(sql: string, ...parameters: unknown[]): number {
    return Number(this.run(sql, ...parameters).lastInsertRowid);
  }

  rows<Row>(sql: string, ...parameters: unknown[]): Row[] {
    return this.#prepare(sql)
      .pluck(false)
      .all(...parameters) as Row[];
  }

  row<Row>(sql: string, ...parameters: unknown[]): Row | undefined {
    return this.#prepare(sql)
      .pluck(false)
      .get(...parameters) as Row | undefined;
  }

  /** The first column of each row. */
  values<Value>(sql: string, ...parameters: unknown[]): Value[] {
    return this.#prepare(sql)
      .pluck()
      .all(...parameters) as Value[];
  }

  value<Value>(sql: string, ...parameters: unknown[]): Value | undefined {
    return this.#prepare(sql)
      .pluck()
      .get(...parameters) as Value | undefined;
  }

  /** Changes whenever another connection has written. */
  foreignVersion(): number | undefined {
    return this.read(() => this.value('PRAGMA data_version'));
  }

  /** Empties the write-ahead log, which holds earlier states of the rows. */
  truncateLog(): void {
    this.#explaining(() => this.#connection.pragma('wal_checkpoint(TRUNCATE)'));
  }

  close(): void {
    this.#connection.close();
  }

  #prepare(sql: string): Sqlite.Statement {
    return this.#statements.getOrInsertComputed(sql, () => this.#connection.prepare(sql));
  }

  #transact<Result>(mode: 'deferred' | 'immediate', work: () => Result): Result {
    // A savepoint would make the search index flush, which slows a batch of saves severalfold.
    if (this.#connection.inTransaction) return work();
    return this.#explaining(() => this.#transaction[mode](work) as Result);
  }

  #explaining<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw explainFailure(error, this.#connection.name);
    }
  }
}

/** Makes the file if need be, and runs the SQL scripts that it has not had yet. */
export function openDatabase(path: string, migrations: readonly string[]): Database {
  let connection: Sqlite.Database | undefined;
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    connection = new Sqlite(path, { timeout: LOCK_WAIT_MS });
    const isCurrent = pendingMigrations(connection, migrations).length === 0;
    switchToWriteAheadLog(connection);
    connection.pragma('synchronous = FULL');
    connection.pragma('secure_delete = ON');
    // Up to 64 MB, which holds the pages that a search or an edit's impact reads again and again.
    connection.pragma('cache_size = -65536');
    if (!isCurrent) migrate(connection, migrations);
    return new Database(connection);
  } catch (error) {
    connection?.close();
    throw explainFailure(error, path);
  }
}

function pendingMigrations(connection: Sqlite.Database, migrations: readonly string[]): string[] {
  const version = connection.pragma('user_version', { simple: true }) as number;
  if (version <= migrations.length) return migrations.slice(version);
  throw new UserError(
    `The database ${connection.name} was written by a newer Toolclass Console and was left as it is: update this one, or set TOOLCLASS_DATA_DIR to another folder.`,
  );
}

/** When two processes make a new file at once, SQLite refuses one of them here without waiting. */
function switchToWriteAheadLog(connection: Sqlite.Database): void {
  const deadline = Date.now() + LOCK_WAIT_MS;
  for (;;) {
    try {
      connection.pragma('journal_mode = WAL');
      return;
    } catch (error) {
      if (!errorCode(error).startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
    }
  }
}

function migrate(connection: Sqlite.Database, migrations: readonly string[]): void {
  connection
    .transaction(() => {
      // Asked again under the lock, since another process may have got there first.
      for (const script of pendingMigrations(connection, migrations)) connection.exec(script);
      connection.pragma(`user_version = ${migrations.length}`);
    })
    .immediate();
}
