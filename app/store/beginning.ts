import type { Trace } from '../engine/trace.ts';
import type { Database } from './database.ts';
import { hasLateSecrets } from './late-secrets.ts';
import { openSession } from './open.ts';
import type { OpenedSession } from './open.ts';
import { isStale } from './verdicts.ts';

/** A shorter session opens whole in a blink. */
const MIN_EVENTS = 2000;
/** Enough to fill the screen below the first call on show, and to hold the answer to its card. */
const EVENTS_AFTER = 100;

/**
 * A long session up to a little after one event, or else after its first fault, to show while the
 * whole is judged. A verdict rests only on what came before its call, so these are final.
 * Undefined where that would save little, or could differ from the whole.
 */
export function openBeginning(
  store: Database,
  id: number,
  event?: number,
): OpenedSession | undefined {
  return store.read(() => {
    const last = store.value<number | null>('SELECT max(event) FROM events WHERE session = ?', id);
    if (!last || last < MIN_EVENTS) return undefined;
    // A later call may mark a word of the beginning as a secret.
    if (isStale(store, id) || hasLateSecrets(store, id)) return undefined;
    const length = (firstCallOnShow(store, id, event) ?? last) + EVENTS_AFTER;
    const opened = length < last / 2 ? openSession(store, id, 'current', length) : undefined;
    // With none of the user's words, a recording's misses are uncertain and not refused.
    if (!opened?.conversation.events.some(({ kind }) => kind === 'user')) return undefined;
    return lacksLaterHint(store, id, opened.trace, length) ? undefined : opened;
  });
}

/** Only the whole can tell that a missing value turns up after the beginning's end. */
function lacksLaterHint(store: Database, id: number, { calls }: Trace, length: number): boolean {
  const hinted = calls.filter(({ findings }) => findings.some(({ hint }) => hint === 'later'));
  const inWhole = store.value<number>(
    "SELECT count(DISTINCT event) FROM findings WHERE session = ? AND event < ? AND hint = 'later'",
    id,
    length,
  );
  return inWhole !== hinted.length;
}

function firstCallOnShow(store: Database, id: number, event?: number): number | undefined {
  return store.value<number>(
    `SELECT event FROM calls WHERE session = @id AND event >= coalesce(@event, 0)
     ORDER BY @event IS NULL AND NOT is_fault, event LIMIT 1`,
    { id, event: event ?? null },
  );
}
