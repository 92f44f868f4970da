import { createRequire } from 'node:module';
import type Sqlite from 'better-sqlite3';
import { UserError } from '../user-error.ts';

const load = createRequire(import.meta.url);

/** The driver crashes the process on a Node that is too old for it, so that is checked first. */
export function loadSqlite(): typeof Sqlite {
  const { version } = load('better-sqlite3/package.json') as { version: string };
  checkNodeVersion(process.versions.node, version);
  return load('better-sqlite3') as typeof Sqlite;
}

export function checkNodeVersion(node: string, driver: string): void {
  if (parseInt(driver) < 13 || parseInt(node) >= 22) return;
  throw new UserError(
    `Stored sessions need Node 22.12 or later with better-sqlite3 ${driver}, and this is Node ${node}: use a newer Node, or install Toolclass Console again with this one.`,
  );
}
