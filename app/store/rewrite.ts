import type { Conversation } from '../conversation/conversation.ts';
import { addSecrets, maskKnownSecrets } from '../engine/secrets.ts';
import { headingOf, readRun, writeEvent } from './conversations.ts';
import type { Database } from './database.ts';
import { readContract } from './documents.ts';
import { eraseReplacedText, indexLabels, unindexEvents } from './search-index.ts';
import { markStale } from './verdicts.ts';

type Change = (stored: Conversation) => Conversation;

/** Changes a stored session's events or context. Secrets that come to light are added to `secrets`, and all are masked. */
export function rewriteSession(
  store: Database,
  id: number,
  change: Change,
  secrets: Map<string, string> = new Map(),
): void {
  const hasReplacedText = store.write(() => rewriteRows(store, id, change, secrets));
  if (hasReplacedText && secrets.size > 0) eraseReplacedText(store);
}

/** True when some of the stored text is gone from the rows. */
export function rewriteRows(
  store: Database,
  id: number,
  change: Change,
  secrets: Map<string, string>,
): boolean {
  const run = readRun(store, id);
  const changed = change(run.conversation);
  addSecrets(readContract(store, run.contract), changed.events, secrets);
  return replaceRows(store, id, run.conversation, maskKnownSecrets(changed, secrets));
}

/** Writes what differs from `old`. True when some of its text is gone from the rows. */
export function replaceRows(
  store: Database,
  id: number,
  old: Conversation,
  conversation: Conversation,
): boolean {
  const stored = partsOf(old);
  const parts = partsOf(conversation);
  const { events } = conversation;

  store.run('UPDATE sessions SET heading = ? WHERE id = ?', headingOf(conversation), id);
  indexLabels(store, id);
  events.forEach((event, index) => {
    if (parts[index + 1] !== stored[index + 1]) writeEvent(store, id, index, event);
  });
  store.run('DELETE FROM events WHERE session = ? AND event >= ?', id, events.length);
  unindexEvents(store, id, events.length);
  markStale(store, id);

  const kept = new Set(parts);
  const hasReplacedText = stored.some((part) => !kept.has(part));
  // Outcomes quote arguments, and would keep a secret until the session is next judged.
  if (hasReplacedText) store.run('DELETE FROM outcomes WHERE session = ?', id);
  return hasReplacedText;
}

/** The heading and then each event, as they are stored. */
function partsOf(conversation: Conversation): string[] {
  return [headingOf(conversation), ...conversation.events.map((event) => JSON.stringify(event))];
}
