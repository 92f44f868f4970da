import type { Contract, GroundingPolicy } from '../contract/contract.ts';
import type { SourceLocation } from '../contract/location.ts';
import type { Conversation } from '../conversation/conversation.ts';
import { replay } from '../engine/replay.ts';
import { maskSecrets } from '../engine/secrets.ts';
import { addEvent, headingOf } from './conversations.ts';
import type { Database } from './database.ts';
import { storeContract, storeText } from './documents.ts';
import { indexLabels } from './search-index.ts';
import type { SessionOrigin } from './session.ts';
import { addVerdicts, writeVerdicts } from './verdicts.ts';

/** What a session runs against. */
export interface SessionTarget {
  /**
   * The real path of the folder whose contract this is. The session then follows that project's
   * changes; without one it keeps this contract.
   */
  project?: string;
  contract: Contract;
  grounding?: GroundingPolicy;
  /** See `secretDoubtOf`. */
  secretDoubt?: SourceLocation;
}

export interface NewSession {
  conversation: Conversation;
  origin: SessionOrigin;
  /** The conversation's id, unless given. */
  title?: string;
  source?: string;
}

export interface SavedSession {
  id: number;
  /** False when the project already held this conversation. */
  isNew: boolean;
}

/**
 * Masks, replays and stores. A session whose `fingerprintOf` the project already holds is not
 * stored again; without one, every save is a new session.
 */
export function saveSession(
  store: Database,
  target: SessionTarget,
  session: NewSession,
  fingerprintOf?: (masked: Conversation) => Buffer,
): SavedSession {
  const { contract, grounding } = target;
  const { conversation } = maskSecrets(contract, session.conversation);
  const trace = replay(contract, conversation, { grounding });
  const fingerprint = fingerprintOf?.(conversation) ?? null;

  return store.write(() => {
    const known = fingerprint ? renewSession(store, target, fingerprint) : undefined;
    if (known !== undefined) {
      writeVerdicts(store, known, trace);
      return { id: known, isNew: false };
    }
    const id = insertSession(store, target, { ...session, conversation }, fingerprint);
    addVerdicts(store, id, trace);
    return { id, isNew: true };
  });
}

/** Importing a session again brings it back if it was deleted, and keeps its title, tags and note. */
function renewSession(
  store: Database,
  { project = '', contract, grounding }: SessionTarget,
  fingerprint: Buffer,
): number | undefined {
  const id = store.value<number>(
    'SELECT id FROM sessions WHERE fingerprint = ? AND project = ?',
    fingerprint,
    project,
  );
  if (id === undefined) return undefined;
  store.run(
    'UPDATE sessions SET deleted_at = NULL, contract = ?, grounding = ? WHERE id = ?',
    storeContract(store, contract),
    grounding ?? null,
    id,
  );
  return id;
}

function insertSession(
  store: Database,
  target: SessionTarget,
  { conversation, origin, title, source = '' }: NewSession,
  fingerprint: Buffer | null,
): number {
  const id = store.insert(
    `INSERT INTO sessions
       (project, fingerprint, origin, created_at, first_contract, contract, tools, grounding, source, title, heading)
     VALUES
       (@project, @fingerprint, @origin, @now, @contract, @contract, @tools, @grounding, @source, @title, @heading)`,
    {
      project: target.project ?? '',
      fingerprint,
      origin,
      now: Date.now(),
      contract: storeContract(store, target.contract),
      tools: conversation.tools === undefined ? null : storeText(store, conversation.tools),
      grounding: target.grounding ?? null,
      source,
      title: title || conversation.id,
      heading: headingOf(conversation),
    },
  );
  indexLabels(store, id);
  conversation.events.forEach((event, index) => addEvent(store, id, index, event));
  return id;
}
