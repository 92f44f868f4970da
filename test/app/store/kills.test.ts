import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { readEvent } from '../../../app/store/conversations.ts';
import { findSummary } from '../../../app/store/summaries.ts';
import { tempFolder } from '../../support/folders.ts';
import { testStore } from './shop.ts';

const KILLS = 200;
const WRITERS_AT_ONCE = 2;

/** Returns the writes that the process acknowledged. */
async function killWhileWriting(folder: string, compileCache: string, turn: number) {
  const writer = spawn(
    process.execPath,
    [join(import.meta.dirname, 'writer.ts'), folder, `writer${turn}`],
    {
      stdio: ['ignore', 'pipe', 'inherit'],
      env: { ...process.env, NODE_COMPILE_CACHE: compileCache },
    },
  );
  let output = '';
  writer.stdout.setEncoding('utf8').on('data', (chunk) => (output += chunk));
  const closed = once(writer, 'close');
  await Promise.race([once(writer.stdout, 'data'), closed]);
  await setTimeout((turn * 7) % 23);
  writer.kill('SIGKILL');
  await closed;
  expect(writer.signalCode).toBe('SIGKILL');
  return output
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
}

test(
  `${KILLS} kills of writers that share a store lose no acknowledged write`,
  { timeout: 300_000 },
  async () => {
    const [folder, compileCache] = [tempFolder(), tempFolder()];
    const writes: any[] = [];
    let turn = 0;
    async function lane() {
      while (turn < KILLS) writes.push(...(await killWhileWriting(folder, compileCache, turn++)));
    }
    await Promise.all(Array.from({ length: WRITERS_AT_ONCE }, lane));

    const store = testStore(folder);
    const lost = writes.filter(({ id, event, text, note }) =>
      note
        ? findSummary(store, id)?.note !== note
        : !JSON.stringify(readEvent(store, id, event) ?? '').includes(text),
    );
    expect(writes.length).toBeGreaterThanOrEqual(KILLS);
    expect(lost).toEqual([]);
    expect(store.values('PRAGMA integrity_check')).toEqual(['ok']);
    expect(store.rows('PRAGMA foreign_key_check')).toEqual([]);

    const halfImported = `SELECT id FROM sessions WHERE origin = 'imported' AND (
    (SELECT count(*) FROM events WHERE session = id) != 2 OR (SELECT count(*) FROM calls WHERE session = id) != 2)`;
    expect(store.values(halfImported)).toEqual([]);
  },
);
