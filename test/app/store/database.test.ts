import { chmodSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from '../../../app/store/database.ts';
import { tempFolder } from '../../support/folders.ts';
import { errorOfOrdinaryUser } from '../../support/ordinary-user.ts';

const FIRST = "CREATE TABLE notes (text TEXT); INSERT INTO notes VALUES ('kept')";
const SECOND = 'ALTER TABLE notes ADD author TEXT';

function open(path: string, migrations = [FIRST]) {
  const database = openDatabase(path, migrations);
  onTestFinished(() => database.close());
  return database;
}

function existing(migrations = [FIRST]) {
  const folder = tempFolder();
  const path = join(folder, 'test.db');
  openDatabase(path, migrations).close();
  return { folder, path };
}

test('makes its folder, and uses a write-ahead log', () => {
  const database = open(join(tempFolder(), 'a/b/test.db'));
  expect(database.value('PRAGMA journal_mode')).toBe('wal');
});

test('runs only the migrations that a file has not had', () => {
  const database = open(existing().path, [FIRST, SECOND]);
  expect(database.rows('SELECT * FROM notes')).toEqual([{ text: 'kept', author: null }]);
});

test('a failed migration leaves the earlier version whole', () => {
  const { path } = existing();
  expect(() => open(path, [FIRST, `${SECOND}; nonsense`])).toThrow('syntax error');
  expect(open(path).rows('SELECT * FROM notes')).toEqual([{ text: 'kept' }]);
});

test('a newer database is refused untouched', () => {
  const { folder, path } = existing([FIRST, SECOND]);
  const bytes = readFileSync(path);
  expect(() => open(path)).toThrow('was written by a newer Toolclass Console');
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(readdirSync(folder)).toEqual(['test.db']);
});

test.each([
  ['another kind of file', (bytes: Buffer) => Buffer.alloc(bytes.length, 'not a database')],
  ['a cut-off file', (bytes: Buffer) => bytes.subarray(0, 4096)],
  ['an overwritten page', (bytes: Buffer) => bytes.fill(0xff, 4096)],
])('%s is refused as damaged, and left as it is', (_name, damage) => {
  const { path } = existing();
  const bytes = damage(readFileSync(path));
  writeFileSync(path, bytes);
  expect(() => {
    const database = open(path);
    database.read(() => database.rows('SELECT * FROM notes'));
  }).toThrow(`The database ${path} is damaged`);
  expect(readFileSync(path).equals(bytes)).toBe(true);
});

test('a full disk refuses the whole write, keeps the rest, and recovers when there is room', () => {
  const database = open(existing().path);
  const fill = () =>
    database.write(() => {
      database.run("INSERT INTO notes VALUES ('small')");
      database.run('INSERT INTO notes VALUES (?)', 'x'.repeat(100_000));
    });
  database.value('PRAGMA max_page_count = 4');
  expect(fill).toThrow('the disk is full');
  expect(database.values('SELECT text FROM notes')).toEqual(['kept']);

  database.value('PRAGMA max_page_count = 1000');
  fill();
  expect(database.value('SELECT count(*) FROM notes')).toBe(3);
});

// Windows does not heed a folder's mode.
test.skipIf(process.platform === 'win32')('a read-only folder is named', () => {
  const folder = tempFolder();
  chmodSync(folder, 0o500);
  const path = join(folder, 'test.db');
  const error = errorOfOrdinaryUser(
    folder,
    "import { openDatabase } from './app/store/database.ts'; openDatabase(':memory:', [])",
    `openDatabase(${JSON.stringify(path)}, [])`,
  );
  expect(error).toContain(`The database ${path} cannot be written`);
});

test('a write to a read-only database is explained', () => {
  const database = open(existing().path);
  database.run('PRAGMA query_only = ON');
  expect(() => database.write(() => database.run('DELETE FROM notes'))).toThrow(
    'cannot be written',
  );
});

test('a file where the folder should be is named', () => {
  const path = join(tempFolder({ data: '' }), 'data/test.db');
  expect(() => open(path)).toThrow(`The database ${path} cannot be made`);
});

test("notices another connection's writes, but not its own", () => {
  const { path } = existing();
  const [mine, other] = [open(path), open(path)];
  const version = mine.foreignVersion();
  mine.write(() => mine.run("INSERT INTO notes VALUES ('mine')"));
  expect(mine.foreignVersion()).toBe(version);
  other.write(() => other.run("INSERT INTO notes VALUES ('other')"));
  expect(mine.foreignVersion()).not.toBe(version);
});
