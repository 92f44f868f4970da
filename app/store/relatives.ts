// A fork copies its parent's words, so a secret that one session shows may stand in all its relatives.
import { findSecrets } from '../engine/find-secrets.ts';
import { addFoundSecrets, maskKnownSecrets } from '../engine/secrets.ts';
import { readRun } from './conversations.ts';
import type { Database } from './database.ts';
import { readContract } from './documents.ts';
import { replaceRows } from './rewrite.ts';

/** The sessions that forks join to this one, at any remove. A fork's source is `Session 7, at event 2`. */
export function relativesOf(store: Database, session: number): number[] {
  return store.values(
    `WITH RECURSIVE
       forks AS MATERIALIZED (
         SELECT id, CAST(substr(source, length('Session ') + 1) AS INTEGER) AS parent FROM sessions
         WHERE origin = 'simulated' AND source GLOB 'Session [0-9]*, at event *'),
       family (id) AS (
         SELECT CAST(@session AS INTEGER)
         UNION SELECT forks.id FROM forks JOIN family ON forks.parent = family.id
         UNION SELECT forks.parent FROM forks JOIN family ON forks.id = family.id)
     SELECT id FROM family JOIN sessions USING (id) WHERE id <> @session`,
    { session },
  );
}

/**
 * Masks the values, given with their names, under references that are added to the relative's own
 * `secrets`. True when it held one.
 */
export function maskInRelative(
  store: Database,
  id: number,
  values: ReadonlyMap<string, string>,
  secrets: Map<string, string>,
): boolean {
  const { conversation, contract } = readRun(store, id);
  // What its own calls show is a late secret, which has its day of grace.
  const late = findSecrets(readContract(store, contract), conversation.events);
  const unknown = new Map([...values].filter(([value]) => !late.has(value)));
  addFoundSecrets(unknown, conversation.events, secrets);
  return replaceRows(store, id, conversation, maskKnownSecrets(conversation, secrets));
}
